#include "common/files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>

#include "common/descriptor.h"
#include "common/error.h"
#include "common/interrupt.h"

namespace evomut {
namespace {

fs::path program_folder() { return fs::read_symlink("/proc/self/exe").parent_path(); }

std::string read_all(int descriptor, const std::string& name) {
  std::string content;
  std::array<char, 65536> block;
  while (const ssize_t count = read(descriptor, block.data(), block.size())) {
    if (count > 0) content.append(block.data(), count);
    if (count < 0 && errno != EINTR) throw_system_error("read " + name);
    if (count < 0) check_interrupt();
  }
  return content;
}

}  // namespace

std::string read_file(const fs::path& path) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) throw_system_error("read " + path.string());
  return read_all(file.get(), path);
}

std::string read_input(const std::string& name) {
  if (name == "-") return read_all(STDIN_FILENO, "stdin");
  if (!fs::exists(name) || fs::is_directory(name)) {
    throw Error(Exit::usage, "there is no file \"" + name + "\"");
  }
  return read_file(name);
}

void write_file(const fs::path& path, std::string_view content) {
  stream_file(path, [&](const Sink& sink) { sink(content); });
}

void stream_file(const fs::path& path, const std::function<void(const Sink&)>& produce) {
  const auto require = [&](bool success) {
    if (!success) throw_system_error("write " + path.string());
  };
  if (path.has_parent_path()) fs::create_directories(path.parent_path());
  const fs::path draft = path.parent_path() / (".evomut-" + std::to_string(gettid()));
  const Descriptor file(open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
  require(static_cast<bool>(file));
  try {
    struct stat old{};
    if (stat(path.c_str(), &old) == 0) fchmod(file.get(), old.st_mode);
    produce([&](std::string_view piece) { require(file.write_all(piece)); });
    require(rename(draft.c_str(), path.c_str()) == 0);
  } catch (...) {
    unlink(draft.c_str());
    throw;
  }
}

void append_file(const fs::path& path, std::string_view content) {
  const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
  if (!file || !file.write_all(content)) throw_system_error("write " + path.string());
}

fs::path sibling_program(std::string_view name) { return program_folder() / name; }

fs::path helper_program(std::string_view name) {
  return program_folder().parent_path() / EVOMUT_HELPER_DIR / name;
}

}  // namespace evomut
