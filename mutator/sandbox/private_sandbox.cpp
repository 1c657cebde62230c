#include <fcntl.h>
#include <fmt/core.h>
#include <sched.h>
#include <sys/mount.h>
#include <sys/wait.h>
#include <sys/xattr.h>

#include <chrono>
#include <thread>

#include "common/error.h"
#include "mutator/project/tree_files.h"
#include "mutator/sandbox/sandbox.h"

namespace evomut {
namespace {

constexpr const char* own_temporary = "evomut-tmp";

void mount_at(const fs::path& target, const char* source, const char* type, unsigned long flags,
              const char* options = nullptr) {
  if (mount(source, target.c_str(), type, flags, options) != 0) {
    throw_system_error("mount " + target.string());
  }
}

/// Returns the names in it that lead to the true /tmp.
std::set<std::string> mount_own_tmp(const fs::path& stage, const std::set<std::string>& hidden) {
  mount_at(stage, "tmpfs", "tmpfs", 0);
  std::set<std::string> outside;
  for (const auto& entry : fs::directory_iterator("/tmp")) {
    const fs::path name = entry.path().filename();
    std::error_code gone;
    const fs::file_status status = entry.symlink_status(gone);
    if (name == own_temporary || hidden.contains(name) || fs::is_regular_file(status) || gone)
      continue;
    outside.insert(name);
    if (fs::is_symlink(status)) {
      fs::copy_symlink(entry, stage / name, gone);
      continue;
    }
    if (fs::is_directory(status)) {
      fs::create_directory(stage / name);
    } else {
      write_file(stage / name, "");
    }
    mount(entry.path().c_str(), (stage / name).c_str(), nullptr, MS_BIND | MS_REC, nullptr);
  }
  fs::create_directory(stage / own_temporary);
  mount_at("/tmp", stage.c_str(), nullptr, MS_MOVE);
  return outside;
}

/// The overlay's upper folder holds just what has changed. An entry that is no folder, or is an
/// opaque one, hides all that the tree has there.
std::set<std::string> changes_in(const fs::path& home) {
  std::set<std::string> paths;
  const std::size_t prefix = (home / "upper/").string().size();
  for (const auto& entry : fs::recursive_directory_iterator(home / "upper")) {
    const std::string path = entry.path().string().substr(prefix);
    paths.insert(path);
    if (entry.is_symlink() || !entry.is_directory() ||
        getxattr(entry.path().c_str(), "user.overlay.opaque", nullptr, 0) > 0) {
      add_with_contents(home / "lower", path, paths);
    }
  }
  return paths;
}

void mount_overlay(const fs::path& home, const fs::path& tree) {
  for (const char* name : {"upper", "work"}) {
    remove_tree(home / name);
    fs::create_directory(home / name);
  }
  // Relative names, because a comma or colon in a path would end an option.
  fs::current_path(home);
  mount_at(tree, "overlay", "overlay", 0,
           "lowerdir=lower,upperdir=upper,workdir=work,userxattr,volatile");
}

/// Keeps our own IDs, so tests run as the user, and lose the right to mount when they start.
bool enter_user_namespace() {
  const std::string user = fmt::format("{0} {0} 1", geteuid());
  const std::string group = fmt::format("{0} {0} 1", getegid());
  // A thread that has been joined still counts for a moment.
  for (int tries = 0; unshare(CLONE_NEWUSER) != 0; ++tries) {
    if (errno != EINVAL || tries == 50) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  const auto set = [](const char* file, std::string_view text) {
    return Descriptor(open(file, O_WRONLY | O_CLOEXEC)).write_all(text);
  };
  return set("/proc/self/setgroups", "deny") && set("/proc/self/uid_map", user) &&
         set("/proc/self/gid_map", group);
}

/// Tried in a child, since some systems grant a namespace and then forbid its use.
bool sandbox_works(const Workspace& workspace, bool user_namespace) {
  const pid_t child = fork();
  if (child == 0) {
    try {
      if (user_namespace && !enter_user_namespace()) _exit(1);
      private_sandbox(workspace, 0, {});
      // A folder made anew must be opaque, which not every file system can record.
      fs::create_directory(workspace.tree() / "trial");
      _exit(setxattr((workspace.state("workers") / "0/upper/trial").c_str(), "user.evomut", "", 0,
                     0));
    } catch (const std::exception&) {
      _exit(1);
    }
  }
  int status = 1;
  waitpid(child, &status, 0);
  return child > 0 && status == 0;
}

}  // namespace

bool allow_private_sandboxes(const Workspace& workspace) {
  if (geteuid() == 0 && sandbox_works(workspace, false)) return true;
  return sandbox_works(workspace, true) && enter_user_namespace();
}

Sandbox private_sandbox(const Workspace& workspace, unsigned worker, std::set<std::string> hidden) {
  const fs::path home = workspace.state("workers") / std::to_string(worker);
  const fs::path tree = workspace.tree();
  for (const char* name : {"lower", "stage", "empty/evomut-tmp"})
    fs::create_directories(home / name);
  if (unshare(CLONE_NEWNS | CLONE_FS) != 0) throw_system_error("create a mount namespace");
  mount_at("/", nullptr, nullptr, MS_REC | MS_PRIVATE);
  std::erase_if(hidden, [&](const std::string& name) {
    const std::string folder = "/tmp/" + name + "/";
    return name.starts_with('.') || tree.string().starts_with(folder) ||
           helper_program("").string().starts_with(folder);
  });
  const std::set<std::string> outside = mount_own_tmp(home / "stage", hidden);
  mount_at(home / "lower", tree.c_str(), nullptr, MS_BIND);
  mount_overlay(home, tree);

  const auto own_files = [outside] {
    std::set<std::string> paths = {own_temporary};
    for (const auto& entry : fs::directory_iterator("/tmp")) {
      const fs::path name = entry.path().filename();
      if (!outside.contains(name)) add_with_contents("/tmp", name, paths);
    }
    return paths;
  };
  const auto reset = [home, tree] {
    if (fs::is_empty(home / "upper")) return;
    if (umount2(tree.c_str(), MNT_DETACH) != 0) throw_system_error("unmount " + tree.string());
    mount_overlay(home, tree);
  };
  return {.tree = {tree, home / "lower", [home] { return changes_in(home); }},
          .scratch = {"/tmp", home / "empty", own_files},
          .temporary = fs::path("/tmp") / own_temporary,
          .reset = reset};
}

}  // namespace evomut
