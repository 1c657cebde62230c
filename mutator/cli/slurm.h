#pragma once

#include <string>
#include <vector>

#include "common/command_line.h"
#include "mutator/project/settings.h"

namespace evomut {

/// `evomut test --slurm N`: the same command as a job array of shards, and a merge after it.
class Slurm {
 public:
  /// Declares its flags. It must not move until the line is parsed.
  explicit Slurm(CommandLine& line);

  /// Once the line is parsed.
  bool wanted() const { return shards_ > 0; }

  /// Writes the scripts into the output folder, and submits them.
  void submit(const Settings& settings) const;

 private:
  const CommandLine& line_;
  int shards_ = 0;
  std::vector<std::string> options_;
};

}  // namespace evomut
