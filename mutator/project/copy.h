#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "mutator/project/workspace.h"

namespace evomut {

/// The private copy of the user's files. Some of them may be instrumented; their true content is
/// kept aside.
class Copy {
 public:
  /// Brings the copy up to date. A file that has changed is no longer instrumented.
  Copy(const Settings& settings, const Workspace& workspace);

  /// The regular files below the project's root, by their path from there.
  std::vector<std::string> files() const;

  /// The C and C++ files, by their path from Workspace::copy().
  std::set<std::string> source_code() const;

  std::string hash_of_all() const;

  /// Stands for the content of these files, given by their path from Workspace::copy(). A path
  /// that is not the user's is passed over.
  std::string hash_of_files(const std::set<std::string>& paths) const;

  /// What the pattern's one group matches in the true content of such files, if they are small
  /// enough to be text.
  std::set<std::string> matches(const std::set<std::string>& paths,
                                const std::string& pattern) const;

  /// Those of the files that the user has changed since they were copied.
  std::vector<std::string> edited_since(const std::set<std::string>& paths) const;

  /// The instrumented files, by their path from the root, and where their true content is.
  std::map<std::string, fs::path> originals() const;

  /// Gives these files this content, and all others their true one. Returns those that changed.
  std::set<std::string> instrument(const std::map<std::string, std::string>& contents) const;

  struct Entry {
    std::string identity;  ///< Of the user's file, if that is too old to change unseen.
    std::string hash;
    bool regular = false;
    template <class Archive>
    void serialize(Archive& archive) {
      archive(identity, hash, regular);
    }
  };

 private:
  fs::path original(const std::string& path) const;
  Entry update(const std::string& path, const Entry& old);

  const Workspace& workspace_;
  std::string prefix_;  ///< From the copy to the root: empty, or ending in a slash.
  std::map<std::string, Entry> entries_;
  bool changing_ = false;
};

}  // namespace evomut
