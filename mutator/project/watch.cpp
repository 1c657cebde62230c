#include "mutator/project/watch.h"

#include <poll.h>
#include <sys/eventfd.h>
#include <sys/inotify.h>

#include <array>

namespace evomut {

Watch::Watch(fs::path folder, For what)
    : folder_(std::move(folder)),
      what_(what),
      events_(inotify_init1(IN_NONBLOCK | IN_CLOEXEC)),
      stop_(eventfd(0, EFD_CLOEXEC)) {
  add("");
  restart();
  // The kernel's queue is short, and a build fills it many times over.
  reader_ = std::jthread([this](const std::stop_token& token) {
    const std::stop_callback wake(token, [this] { eventfd_write(stop_.get(), 1); });
    std::array<pollfd, 2> waits{{{stop_.get(), POLLIN}, {events_.get(), POLLIN}}};
    while (!token.stop_requested()) {
      poll(waits.data(), 2, -1);
      poll(waits.data(), 1, 5);
      const std::scoped_lock lock(mutex_);
      drain();
    }
  });
}

void Watch::add(const fs::path& path) {
  const std::uint32_t mask = what_ == For::reads ? IN_OPEN
                                                 : IN_CREATE | IN_DELETE | IN_MODIFY |
                                                       IN_CLOSE_WRITE | IN_ATTRIB | IN_MOVE;
  const int watch = inotify_add_watch(events_.get(), (folder_ / path).c_str(), mask);
  blind_ = blind_ || watch < 0;
  if (blind_) return;
  watched_[watch] = path;
  for (const auto& entry : fs::directory_iterator(folder_ / path)) {
    if (!entry.is_symlink() && entry.is_directory()) add(path / entry.path().filename());
  }
}

void Watch::drain() {
  alignas(inotify_event) std::array<char, 65536> buffer;
  for (ssize_t size = 0; (size = read(events_.get(), buffer.data(), buffer.size())) > 0;) {
    for (const char* next = buffer.data(); next < buffer.data() + size;) {
      const auto* event = reinterpret_cast<const inotify_event*>(next);
      next += sizeof(inotify_event) + event->len;
      overflowed_ = overflowed_ || (event->mask & IN_Q_OVERFLOW) != 0;
      const bool listing = what_ == For::reads && (event->mask & IN_ISDIR) != 0;
      if (event->len > 0 && !listing) seen_.insert(watched_[event->wd] / event->name);
    }
  }
}

std::set<std::string> Watch::seen() {
  const std::scoped_lock lock(mutex_);
  drain();
  if (blind_ || overflowed_) {
    seen_.insert("");
    for (const auto& entry : fs::recursive_directory_iterator(folder_)) {
      seen_.insert(entry.path().lexically_relative(folder_));
    }
  }
  return seen_;
}

void Watch::restart() {
  const std::set<std::string> paths = seen();
  const std::scoped_lock lock(mutex_);
  for (const std::string& path : paths) {
    if (fs::is_directory(fs::symlink_status(folder_ / path))) add(path);
  }
  seen_.clear();
  overflowed_ = false;
}

}  // namespace evomut
