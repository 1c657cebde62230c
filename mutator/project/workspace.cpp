#include "mutator/project/workspace.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <chrono>
#include <cstdlib>
#include <map>
#include <thread>

#include "common/error.h"
#include "common/hash.h"
#include "common/interrupt.h"
#include "common/process.h"
#include "common/progress.h"
#include "mutator/project/environment.h"

namespace evomut {
namespace {

fs::path cache_folder() {
  fs::path home = variable("XDG_CACHE_HOME");
  if (home.empty() && variable("HOME").empty()) {
    throw Error(Exit::usage, "there is no folder for the cache: set HOME or XDG_CACHE_HOME");
  }
  if (home.empty()) home = fs::path(variable("HOME")) / ".cache";
  fs::create_directories(home / "evomut");
  return fs::canonical(home / "evomut");
}

std::uintmax_t cache_bound() {
  const std::string text = variable("EVOMUT_CACHE_MB");
  if (text.size() > 12 || text.find_first_not_of("0123456789") != std::string::npos) {
    throw Error(Exit::usage, "EVOMUT_CACHE_MB is '" + text + "': give a number of megabytes");
  }
  return (text.empty() ? 10'000 : std::stoull(text)) << 20;
}

/// Empty if another process holds the lock.
Descriptor try_lock(const fs::path& file) {
  Descriptor lock(open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
  if (!lock) throw_system_error("create " + file.string());
  if (flock(lock.get(), LOCK_EX | LOCK_NB) == 0) return lock;
  if (errno != EWOULDBLOCK) throw_system_error("lock " + file.string());
  return {};
}

Descriptor wait_for_lock(const fs::path& file) {
  for (int round = 1;; ++round) {
    if (Descriptor lock = try_lock(file)) return lock;
    if (round == 200) progress::note("waiting for another evomut command on this project");
    check_interrupt();
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
}

/// A project in a subfolder may use the files around it.
fs::path find_origin(const fs::path& root) {
  fs::path top = root;
  while (!fs::exists(top / ".git") && top.has_relative_path()) top = top.parent_path();
  if (top == root || !fs::exists(top / ".git")) return root;
  return run({.words = {"git", "ls-files"}, .directory = root}).out.empty() ? root : top;
}

/// Two builds with the same key can share a tree.
std::string build_key(const Settings& settings, const fs::path& origin) {
  Hasher key;
  key.add(settings.root.string()).add(origin.string());
  key.add(settings.build.preset).add(settings.build.command);
  for (const auto& option : settings.build.options) key.add(option);
  for (const char* name : {"CC", "CXX", "CFLAGS", "CXXFLAGS", "CPPFLAGS", "LDFLAGS", "CPATH",
                           "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "CMAKE_PREFIX_PATH",
                           "CMAKE_TOOLCHAIN_FILE", "CMAKE_BUILD_TYPE", "PKG_CONFIG_PATH"}) {
    key.add(variable(name));
  }
  return key.hash().substr(0, 12);
}

std::uintmax_t size_of(const fs::path& folder) {
  std::uintmax_t size = 0;
  for (const auto& entry :
       fs::recursive_directory_iterator(folder, fs::directory_options::skip_permission_denied)) {
    if (!entry.is_symlink() && entry.is_regular_file()) size += entry.file_size();
  }
  return size;
}

}  // namespace

Workspace::Workspace(const Settings& settings) : origin_(find_origin(settings.root)) {
  if (origin_ != settings.root) subfolder_ = settings.root.lexically_relative(origin_);
  cache_bound();
  const fs::path cache = cache_folder();
  create_tagged(cache);
  folder_ = cache / build_key(settings, origin_);
  fs::create_directories(settings.out);
  out_lock_ = wait_for_lock(settings.out / "evomut.lock");
  lock_ = wait_for_lock(folder_.string() + ".lock");

  const std::string program = file_identity(fs::read_symlink("/proc/self/exe"));
  if (fs::exists(state("changing")) || !fs::exists(state("program")) ||
      read_file(state("program")) != program) {
    fs::remove(state("program"));
    remove_tree(folder_);
    write_file(state("program"), program);
  }
  fs::create_directories(root());
  fs::create_directories(build());
  fs::last_write_time(folder_, fs::file_time_type::clock::now());
}

void Workspace::begin_change() const { write_file(state("changing"), ""); }

void Workspace::end_change() const { fs::remove(state("changing")); }

void Workspace::trim_cache() const {
  write_file(state("size"), std::to_string(size_of(folder_)));
  std::uintmax_t total = 0;
  std::multimap<fs::file_time_type, std::pair<fs::path, std::uintmax_t>> idle;
  for (const auto& entry : fs::directory_iterator(folder_.parent_path())) {
    if (entry.path().has_extension()) continue;
    const bool ours = entry.path() == folder_;
    const Descriptor lock = ours ? Descriptor() : try_lock(entry.path().string() + ".lock");
    if (!ours && (!lock || !fs::exists(entry.path()))) continue;
    const fs::path noted = entry.path() / "state/size";
    const std::uintmax_t size = fs::exists(noted)
                                    ? std::strtoull(read_file(noted).c_str(), nullptr, 10)
                                    : size_of(entry.path());
    total += size;
    if (!ours) idle.emplace(entry.last_write_time(), std::pair(entry.path(), size));
  }
  for (const auto& [used, project] : idle) {
    if (total <= cache_bound()) break;
    const auto& [folder, size] = project;
    if (const Descriptor lock = try_lock(folder.string() + ".lock")) {
      fs::remove(folder / "state/program");
      remove_tree(folder);
      total -= size;
    }
  }
}

void create_tagged(const fs::path& folder) {
  if (fs::exists(folder / "CACHEDIR.TAG")) return;
  write_file(folder / "CACHEDIR.TAG", "Signature: 8a477f597d28d172789f06886806bc55\n");
}

std::string file_identity(const fs::path& file) {
  struct stat status{};
  if (stat(file.c_str(), &status) != 0) return "";
  return fmt::format("{} {}.{}", status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
}

void remove_tree(const fs::path& path) {
  if (fs::is_directory(fs::symlink_status(path))) {
    fs::permissions(path, fs::perms::owner_all, fs::perm_options::add);
    for (const auto& entry : fs::directory_iterator(path)) remove_tree(entry.path());
  }
  fs::remove(path);
}

}  // namespace evomut
