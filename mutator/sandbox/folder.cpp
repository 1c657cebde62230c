#include "mutator/sandbox/folder.h"

#include <fcntl.h>

#include "common/descriptor.h"
#include "common/error.h"
#include "common/hash.h"
#include "mutator/project/tree_files.h"

namespace evomut {
namespace {

constexpr std::uintmax_t largest_snapshot = 8 << 20;
constexpr std::uintmax_t largest_compared = 256 << 20;

fs::file_status status_of(const fs::path& path) {
  std::error_code missing;
  const fs::file_status status = fs::symlink_status(path, missing);
  return missing ? fs::file_status(fs::file_type::not_found, fs::perms::none) : status;
}

/// A file of more than `largest` bytes, or that we may not read, gets its size as its content.
Node read_node(const fs::path& path, std::uintmax_t largest) {
  const fs::file_status status = status_of(path);
  Node node{status.type(), status.permissions()};
  if (fs::is_symlink(status)) node.content = fs::read_symlink(path);
  if (fs::is_regular_file(status)) {
    node.time = fs::last_write_time(path);
    const std::uintmax_t size = fs::file_size(path);
    const bool readable = size <= largest && access(path.c_str(), R_OK) == 0;
    node.content = readable ? read_file(path) : std::to_string(size) + " bytes, not read";
  }
  return node;
}

void put(const fs::path& path, const Node& wanted) {
  Node present = read_node(path, wanted.content.size());
  const bool regular = wanted.type == fs::file_type::regular;
  if (present.type != wanted.type || (!regular && present.content != wanted.content)) {
    remove_tree(path);
    if (wanted.type == fs::file_type::symlink) fs::create_symlink(wanted.content, path);
    if (wanted.type == fs::file_type::directory) fs::create_directory(path);
    present = {};
  }
  if (!regular && wanted.type != fs::file_type::directory) return;
  if (regular && (present.type != wanted.type || present.content != wanted.content)) {
    // In place, since a leader may hold the file open.
    if (present.type == wanted.type) fs::permissions(path, fs::perms::owner_all);
    const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600));
    if (!file || !file.write_all(wanted.content)) throw_system_error("restore " + path.string());
    fs::resize_file(path, wanted.content.size());
    present = {};
  }
  if (present.permissions != wanted.permissions) fs::permissions(path, wanted.permissions);
  if (regular && present.time != wanted.time) fs::last_write_time(path, wanted.time);
}

}  // namespace

std::optional<Snapshot> Folder::snapshot() const {
  Snapshot snapshot;
  std::uintmax_t size = 0;
  for (const std::string& path : touched()) {
    const fs::file_status status = status_of(live / path);
    size += 4096 + (fs::is_regular_file(status) ? fs::file_size(live / path) : 0);
    if (size > largest_snapshot || fs::is_other(status)) return std::nullopt;
    snapshot[path] = read_node(live / path, largest_snapshot);
  }
  return snapshot;
}

void Folder::restore(const Snapshot& snapshot) const {
  std::set<std::string> paths = touched();
  for (const auto& [path, node] : snapshot) paths.insert(path);
  // A folder sorts before what it holds.
  for (const std::string& path : paths) {
    if (const auto kept = snapshot.find(path); kept != snapshot.end()) {
      put(live / path, kept->second);
    } else {
      put(live / path, read_node(pristine / path, UINTMAX_MAX));
    }
  }
}

std::map<std::string, std::string> Folder::leftovers() const {
  std::map<std::string, std::string> leftovers;
  for (const std::string& path : touched()) {
    const Node now = read_node(live / path, largest_compared);
    const Node before = read_node(pristine / path, largest_compared);
    if (now.type == before.type && now.content == before.content) continue;
    leftovers[path] = std::to_string(static_cast<int>(now.type)) + hash_of(now.content);
  }
  return leftovers;
}

void add_with_contents(const fs::path& folder, const fs::path& path, std::set<std::string>& paths) {
  if (!path.empty()) paths.insert(path);
  if (!fs::is_directory(status_of(folder / path))) return;
  std::error_code unreadable;
  for (const auto& entry : fs::directory_iterator(folder / path, unreadable)) {
    add_with_contents(folder, path / entry.path().filename(), paths);
  }
}

}  // namespace evomut
