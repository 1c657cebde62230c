#pragma once

#include <functional>
#include <memory>

#include "mutator/project/watch.h"
#include "mutator/project/workspace.h"
#include "mutator/sandbox/folder.h"

namespace evomut {

/// The files that one worker's runs see.
struct Sandbox {
  Folder tree;
  Folder scratch;  ///< Holds `temporary`.
  fs::path temporary;

  /// Makes the tree pristine.
  std::function<void()> reset;
};

/// Lets this process's threads have private sandboxes, if the system allows. It must have no other
/// thread.
bool allow_private_sandboxes(const Workspace& workspace);

/// Gives the calling thread, and what it starts, an overlay on the tree and a /tmp of its own. They
/// end with the thread. The folders and sockets that the true /tmp holds now stay in sight, but for
/// the `hidden` ones.
Sandbox private_sandbox(const Workspace& workspace, unsigned worker, std::set<std::string> hidden);

/// Where that is not allowed: all workers use the tree itself, which is watched and restored.
class SharedTree {
 public:
  explicit SharedTree(const Workspace& workspace);
  SharedTree(const SharedTree&) = delete;
  SharedTree& operator=(const SharedTree&) = delete;
  ~SharedTree();

  Sandbox sandbox(unsigned worker) const;

 private:
  const Workspace& workspace_;
  std::unique_ptr<Watch> watch_;
};

}  // namespace evomut
