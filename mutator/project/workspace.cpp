#include "mutator/project/workspace.h"

#include "common/hash.h"
#include "common/lock.h"
#include "common/process.h"
#include "mutator/project/cache.h"
#include "mutator/project/environment.h"
#include "mutator/project/tree_files.h"

namespace evomut {
namespace {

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

}  // namespace

Workspace::Workspace(const Settings& settings) : origin_(find_origin(settings.root)) {
  if (origin_ != settings.root) subfolder_ = settings.root.lexically_relative(origin_);
  folder_ = cache_folder() / build_key(settings, origin_);
  fs::create_directories(settings.out);
  const std::string holder = "another evomut command on this project";
  out_lock_ = wait_for_lock(settings.out / "evomut.lock", holder);
  lock_ = wait_for_lock(folder_.string() + ".lock", holder);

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

}  // namespace evomut
