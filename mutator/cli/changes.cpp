#include "mutator/cli/changes.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include <sstream>

#include "common/error.h"
#include "common/files.h"
#include "common/process.h"

namespace evomut {
namespace {

using Words = std::vector<std::string>;

/// Left to itself, git refreshes its index, which lies in the user's tree.
Finished try_git(const fs::path& root, Words words) {
  words.insert(words.begin(), {"git", "--no-optional-locks", "--literal-pathspecs", "-c",
                               "diff.autoRefreshIndex=false"});
  return run({.words = std::move(words), .directory = root});
}

std::string first_line(const std::string& text) { return text.substr(0, text.find('\n')); }

std::string git(const fs::path& root, Words words) {
  const Finished finished = try_git(root, std::move(words));
  if (finished.status != 0) {
    throw Error(Exit::usage,
                fmt::format("--since needs a git repository at or above {}. git says: {}",
                            root.string(), finished.err));
  }
  return finished.out;
}

/// The lines that the work tree has added to a file. `names` are its old name, if that differs,
/// and its present one.
std::vector<LineRange> added_lines(const fs::path& root, const std::string& commit,
                                   const Words& names) {
  static const RE2 hunk(R"((?m)^@@ -\S+ \+(\d+)(?:,(\d+))? @@)", RE2::Latin1);
  Words words = {
      "diff",       "-U0",           "--inter-hunk-context=0", "--find-renames",     "--text",
      "--no-color", "--no-ext-diff", "--no-textconv",          "--ignore-cr-at-eol", commit,
      "--"};
  words.insert(words.end(), names.begin(), names.end());
  const std::string patch = git(root, words);

  std::vector<LineRange> ranges;
  int first = 0;
  std::string count;
  for (re2::StringPiece rest = patch; RE2::FindAndConsume(&rest, hunk, &first, &count);) {
    if (count != "0")
      ranges.push_back({first, count.empty() ? first : first + std::stoi(count) - 1});
  }
  return ranges;
}

}  // namespace

std::string merge_base(const fs::path& root, const std::string& revision) {
  const bool shallow = git(root, {"rev-parse", "--is-shallow-repository"}).starts_with("true");
  const Finished base = try_git(root, {"merge-base", "--end-of-options", revision, "HEAD"});
  if (base.status == 0) return first_line(base.out);

  const std::string cause =
      base.err.empty() ? "it shares no commit with HEAD" : first_line(base.err);
  const char* const remedy =
      shallow ? "This clone is shallow. Run `git fetch --unshallow`, and fetch that branch; or set "
                "`fetch-depth: 0` in GitHub Actions, `GIT_DEPTH: 0` in GitLab"
              : "Name a branch or commit that this clone has, such as origin/main, or fetch it";
  throw Error(Exit::usage, fmt::format("--since {}: {}. {}", revision, cause, remedy));
}

LinesOfFiles changed_lines(const fs::path& root, const std::string& commit,
                           const Inventory& inventory) {
  LinesOfFiles lines;
  std::istringstream changed(
      git(root, {"diff", "--name-status", "-z", "--find-renames", "--relative", commit, "--"}));
  for (std::string status; std::getline(changed, status, '\0');) {
    Words names(status.starts_with('R') ? 2 : 1);
    for (std::string& name : names) std::getline(changed, name, '\0');
    if (inventory.files.contains(names.back())) {
      lines[names.back()] = added_lines(root, commit, names);
    }
  }
  std::istringstream untracked(git(root, {"ls-files", "-z", "--others", "--exclude-standard"}));
  for (std::string name; std::getline(untracked, name, '\0');) {
    if (inventory.files.contains(name)) lines[name] = {LineRange{}};
  }
  return lines;
}

}  // namespace evomut
