#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "common/files.h"

namespace evomut {

/// What lies at a path, if anything.
struct Node {
  fs::file_type type = fs::file_type::not_found;
  fs::perms permissions = fs::perms::none;
  fs::file_time_type time;
  std::string content;  ///< Of a file; for a link, its target.
};

/// The changed paths of a folder, as they were at one moment.
using Snapshot = std::map<std::string, Node>;

/// A folder whose changes can be undone.
struct Folder {
  fs::path live;
  fs::path pristine;  ///< The same, unchanged.

  /// Every path that may differ between the two.
  std::function<std::set<std::string>()> touched;

  /// Empty if the changes are too large to be put back after each of many runs.
  std::optional<Snapshot> snapshot() const;

  void restore(const Snapshot& snapshot) const;

  /// Each path that differs from the pristine one, with a hash of what is there now.
  std::map<std::string, std::string> leftovers() const;
};

/// Adds `path` and all that lies below it in `folder`.
void add_with_contents(const fs::path& folder, const fs::path& path, std::set<std::string>& paths);

}  // namespace evomut
