#pragma once

#include <string>

#include "common/descriptor.h"
#include "common/files.h"
#include "mutator/project/settings.h"

namespace evomut {

/// A project's folder in the cache. It holds the locks on that and on the output folder.
class Workspace {
 public:
  explicit Workspace(const Settings& settings);

  /// What is copied: the project's root, or the repository of which that is a subfolder.
  const fs::path& origin() const { return origin_; }

  fs::path tree() const { return folder_ / "tree"; }  ///< All that builds and tests may write.
  fs::path copy() const { return tree() / "source"; }
  fs::path root() const { return subfolder_.empty() ? copy() : copy() / subfolder_; }
  fs::path build() const { return tree() / "build"; }

  /// What we know about the tree, and which is thrown away with it.
  fs::path state(const std::string& name) const { return folder_ / "state" / name; }

  /// A second tree, from which tests' writes are undone. It holds while its mark exists.
  fs::path backup() const { return state("backup"); }
  fs::path backup_mark() const { return state("backup.done"); }

  /// Between these two calls the tree is not what the state says. If the second never comes, the
  /// next command starts from an empty tree.
  void begin_change() const;
  void end_change() const;

  fs::path folder() const { return folder_; }

 private:
  fs::path origin_;
  fs::path subfolder_;
  fs::path folder_;
  Descriptor out_lock_;
  Descriptor lock_;
};

}  // namespace evomut
