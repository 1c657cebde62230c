#include "common/error.h"
#include "common/process.h"
#include "mutator/project/tree_files.h"
#include "mutator/sandbox/sandbox.h"

namespace evomut {

SharedTree::SharedTree(const Workspace& workspace) : workspace_(workspace) {
  if (!fs::exists(workspace.backup_mark())) {
    remove_tree(workspace.backup());
    const Finished copied =
        run({.words = {"cp", "-a", "--reflink=auto", workspace.tree(), workspace.backup()}});
    if (copied.status != 0) throw Error(Exit::failure, "cannot back up the build: " + copied.err);
    write_file(workspace.backup_mark(), "");
  }
  watch_ = std::make_unique<Watch>(workspace.tree(), Watch::For::writes);
  workspace.begin_change();
}

SharedTree::~SharedTree() {
  try {
    sandbox(0).reset();
    workspace_.end_change();
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): the next command starts anew.
  }
}

Sandbox SharedTree::sandbox(unsigned worker) const {
  const fs::path home = workspace_.state("workers") / std::to_string(worker);
  for (const char* name : {"own/tmp", "blank/tmp"}) fs::create_directories(home / name);
  const fs::path live = workspace_.tree();
  const fs::path backup = workspace_.backup();
  const Folder tree{live, backup, [this, live, backup] {
                      std::set<std::string> paths;
                      for (const std::string& path : watch_->seen()) {
                        add_with_contents(live, path, paths);
                        add_with_contents(backup, path, paths);
                      }
                      return paths;
                    }};
  const auto own_files = [home] {
    std::set<std::string> paths;
    add_with_contents(home / "own", "tmp", paths);
    return paths;
  };
  return {.tree = tree,
          .scratch = {home / "own", home / "blank", own_files},
          .temporary = home / "own/tmp",
          .reset = [this, tree] {
            tree.restore({});
            watch_->restart();
          }};
}

}  // namespace evomut
