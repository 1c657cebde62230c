#include "mutator/project/copy.h"

#include <fmt/core.h>
#include <re2/re2.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <ctime>

#include "common/error.h"
#include "common/interrupt.h"
#include "common/process.h"
#include "mutator/project/compilation.h"
#include "mutator/project/environment.h"
#include "mutator/project/saved.h"
#include "mutator/project/tree_files.h"

namespace evomut {
namespace {

constexpr std::uintmax_t largest_hashed = 64 << 20;
constexpr std::uintmax_t largest_text = 4 << 20;

bool is_below(const fs::path& path, const fs::path& folder) {
  const fs::path relative = path.lexically_relative(folder);
  return !relative.empty() && *relative.begin() != "..";
}

/// Lists what is to be copied.
class Listing {
 public:
  Listing(const Settings& settings, const fs::path& origin) : settings_(settings), origin_(origin) {
    add_children(settings.root);
    if (origin == settings.root) return;
    const std::string tracked =
        run({.words = {"git", "ls-files", "-z", "--recurse-submodules"}, .directory = origin}).out;
    for (const std::string& name : fields_of(tracked, '\0')) {
      if (!is_below(origin / name, settings.root)) add(fs::directory_entry(origin / name));
    }
  }

  std::set<std::string> paths;

 private:
  bool is_derived(const fs::path& folder) const {
    const auto holds = [&](const char* name) { return access((folder / name).c_str(), F_OK) == 0; };
    return folder == settings_.out || folder.filename() == "evomut-out" ||
           (holds("CMakeCache.txt") && !holds("CMakeLists.txt")) ||
           std::ranges::any_of(std::array{"CACHEDIR.TAG", "meson-private", "evomut.lock"}, holds);
  }

  void add_children(const fs::path& folder) {
    check_interrupt();
    for (const auto& entry :
         fs::directory_iterator(folder, fs::directory_options::skip_permission_denied)) {
      add(entry);
    }
  }

  void add(const fs::directory_entry& entry) {
    const fs::path& path = entry.path();
    const fs::path name = path.filename();
    if (name == ".git" || name == "CMakeCache.txt" || name == "CMakeFiles") return;
    std::error_code dangling;
    const fs::path target = entry.is_symlink() ? fs::canonical(path, dangling) : path;
    // A link out of the tree is followed, so that nothing can be written through it.
    const bool link = entry.is_symlink() && (dangling || is_below(target, origin_));
    if (!link && entry.is_directory()) {
      if (is_derived(path) || is_below(origin_, target)) return;
      if (std::ranges::count(followed_, target) > 0) return;
      followed_.push_back(target);
      add_children(path);
      followed_.pop_back();
    } else if (!link && (!entry.is_regular_file() || access(path.c_str(), R_OK) != 0)) {
      return;
    }
    paths.insert(path.lexically_relative(origin_));
  }

  const Settings& settings_;
  const fs::path& origin_;
  std::vector<fs::path> followed_;
};

/// Where the copy of a link points. Empty if the link is to be followed.
fs::path link_target(const fs::path& path, const fs::path& origin) {
  if (!fs::is_symlink(path)) return {};
  std::error_code dangling;
  const fs::path target = fs::canonical(path, dangling);
  if (dangling) return fs::read_symlink(path);
  return is_below(target, origin) ? target.lexically_relative(path.parent_path()) : fs::path();
}

std::string content_hash(const fs::path& file) {
  return fs::file_size(file) > largest_hashed ? file_identity(file) : hash_of(read_file(file));
}

/// Empty for a file so new that a further edit might leave its times as they are.
std::string settled_identity(const fs::path& file) {
  struct stat status{};
  if (stat(file.c_str(), &status) != 0 || status.st_ctime + 2 > std::time(nullptr)) return "";
  return fmt::format("{} {} {}.{}", file_identity(file), status.st_ino, status.st_ctim.tv_sec,
                     status.st_ctim.tv_nsec);
}

bool is_source_code(const fs::path& file) {
  static const std::set<std::string> headers = {".h",   ".hh",  ".hpp", ".hxx", ".h++",
                                                ".inl", ".ipp", ".tcc", ".tpp", ".inc"};
  return is_compiled(file) || headers.contains(file.extension());
}

}  // namespace

Copy::Copy(const Settings& settings, const Workspace& workspace) : workspace_(workspace) {
  if (workspace.origin() != settings.root) {
    prefix_ = settings.root.lexically_relative(workspace.origin()).string() + "/";
  }
  auto old = load_value<std::map<std::string, Entry>>(workspace.state("copy"));
  const std::set<std::string> paths = Listing(settings, workspace.origin()).paths;
  bool changed = false;
  for (const auto& [path, entry] : old) {
    if (paths.contains(path)) continue;
    if (!std::exchange(changing_, true)) workspace.begin_change();
    remove_tree(workspace.copy() / path);
    remove_tree(original(path));
  }
  for (const std::string& path : paths) {
    const Entry& before = old[path];
    const Entry& now = entries_[path] = update(path, before);
    changed = changed || now.identity != before.identity;
  }
  if (changed || changing_) save_value(workspace.state("copy"), entries_);
  workspace.end_change();
}

Copy::Entry Copy::update(const std::string& path, const Entry& old) {
  const fs::path from = workspace_.origin() / path;
  const fs::path to = workspace_.copy() / path;
  const fs::path target = link_target(from, workspace_.origin());
  Entry entry{.hash = "to " + target.string(),
              .regular = target.empty() && !fs::is_directory(from)};
  if (entry.regular) {
    entry.identity = settled_identity(from);
    if (!entry.identity.empty() && entry.identity == old.identity) return old;
    check_interrupt();
    entry.hash =
        content_hash(from) + std::to_string(static_cast<int>(fs::status(from).permissions()));
  }
  if (entry.hash == old.hash) return entry;

  if (!std::exchange(changing_, true)) workspace_.begin_change();
  const bool built = entry.regular && !is_source_code(path) && fs::is_regular_file(to) &&
                     !fs::exists(original(path)) && !old.hash.starts_with(content_hash(to));
  if (!old.hash.empty() || entry.regular) remove_tree(to);
  if (old.regular) remove_tree(original(path));
  fs::create_directories(to.parent_path());
  if (!target.empty()) {
    fs::create_symlink(target, to);
  } else if (!entry.regular) {
    fs::create_directories(to);
  } else {
    fs::copy_file(from, to);
    if (fs::file_size(to) <= largest_hashed && !entry.hash.starts_with(content_hash(to))) {
      return update(path, {.hash = "edited while it was copied"});
    }
    // Sources must look newer than what the user has built from them, and the rest as old as it is.
    if (old.hash.empty() && !is_source_code(path)) {
      fs::last_write_time(to, fs::last_write_time(from));
    }
    // The user's own build has made a file that ours makes too, and must now make again.
    if (built) fs::last_write_time(to, fs::last_write_time(to) - std::chrono::years(20));
  }
  return entry;
}

fs::path Copy::original(const std::string& path) const {
  return workspace_.state("originals") / path;
}

std::vector<std::string> Copy::files() const {
  std::vector<std::string> files;
  for (const auto& [path, entry] : entries_) {
    if (entry.regular && path.starts_with(prefix_)) files.push_back(path.substr(prefix_.size()));
  }
  return files;
}

std::set<std::string> Copy::source_code() const {
  std::set<std::string> paths;
  for (const auto& [path, entry] : entries_) {
    if (is_source_code(path)) paths.insert(path);
  }
  return paths;
}

std::string Copy::hash_of_all() const {
  Hasher hasher;
  for (const auto& [path, entry] : entries_) hasher.add(path).add(entry.hash);
  return hasher.hash();
}

std::string Copy::hash_of_files(const std::set<std::string>& paths) const {
  Hasher hasher;
  for (const auto& [path, entry] : entries_) {
    const bool link = !entry.regular && entry.hash != "to ";
    if (link || (entry.regular && paths.contains(path))) hasher.add(path).add(entry.hash);
  }
  return hasher.hash();
}

std::set<std::string> Copy::matches(const std::set<std::string>& paths,
                                    const std::string& pattern) const {
  const RE2 wanted(pattern, RE2::Latin1);
  std::set<std::string> matches;
  for (const auto& [path, entry] : entries_) {
    if (!entry.regular || !paths.contains(path)) continue;
    const fs::path file = fs::exists(original(path)) ? original(path) : workspace_.copy() / path;
    if (!fs::is_regular_file(file) || fs::file_size(file) > largest_text) continue;
    const std::string text = read_file(file);
    re2::StringPiece rest(text);
    for (std::string found; RE2::FindAndConsume(&rest, wanted, &found);) matches.insert(found);
  }
  return matches;
}

std::vector<std::string> Copy::edited_since(const std::set<std::string>& paths) const {
  std::vector<std::string> edited;
  for (const auto& [path, entry] : entries_) {
    if (!entry.regular || !paths.contains(path)) continue;
    const fs::path file = workspace_.origin() / path;
    if (!entry.identity.empty() && entry.identity == settled_identity(file)) continue;
    if (!fs::is_regular_file(file) || !entry.hash.starts_with(content_hash(file))) {
      edited.push_back(path);
    }
  }
  return edited;
}

std::map<std::string, fs::path> Copy::originals() const {
  std::map<std::string, fs::path> originals;
  const fs::path folder = original(prefix_);
  if (!fs::exists(folder)) return originals;
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    const std::string path = entry.path().lexically_relative(folder);
    if (entry.is_regular_file() && entries_.contains(prefix_ + path)) originals[path] = entry;
  }
  return originals;
}

std::set<std::string> Copy::instrument(const std::map<std::string, std::string>& contents) const {
  std::set<std::string> changed;
  const auto kept = originals();
  for (const auto& [path, true_file] : kept) {
    if (contents.contains(path)) continue;
    write_file(workspace_.root() / path, read_file(true_file));
    fs::remove(true_file);
    changed.insert(path);
  }
  for (const auto& [path, content] : contents) {
    const std::string present = read_file(workspace_.root() / path);
    if (present == content) continue;
    if (!kept.contains(path)) write_file(original(prefix_ + path), present);
    write_file(workspace_.root() / path, content);
    changed.insert(path);
  }
  return changed;
}

}  // namespace evomut
