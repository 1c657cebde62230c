#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <set>
#include <string>
#include <thread>

#include "common/descriptor.h"
#include "common/files.h"

namespace evomut {

/// Learns which files below a folder are opened, or which are changed, by anyone.
class Watch {
 public:
  enum class For { reads, writes };
  Watch(fs::path folder, For what);

  /// By their path from the folder. A folder stands for all that it holds or held. Everything, if
  /// the kernel could not keep track.
  std::set<std::string> seen();

  /// Forgets what it has seen, and takes in the folders that have been made since.
  void restart();

 private:
  void add(const fs::path& path);
  void drain();

  fs::path folder_;
  For what_;
  Descriptor events_;
  Descriptor stop_;
  std::mutex mutex_;
  std::map<int, fs::path> watched_;
  std::set<std::string> seen_;
  bool blind_ = false;
  bool overflowed_ = false;
  std::jthread reader_;
};

}  // namespace evomut
