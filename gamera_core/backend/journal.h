#pragma once

#include <map>
#include <string>

#include "common/files.h"
#include "gamera_core/history.h"

namespace evomut::gamera {

/// The results of an unfinished command, kept for a back end that does not remember them itself.
class Journal {
 public:
  /// Takes up the file if it has this key, and else starts it anew.
  Journal(fs::path file, const std::string& key, std::size_t cases);

  const std::map<std::size_t, Result>& results() const { return results_; }
  void add(std::size_t mutant, const Result& result);
  void remove() const { fs::remove(file_); }

 private:
  fs::path file_;
  std::map<std::size_t, Result> results_;
};

}  // namespace evomut::gamera
