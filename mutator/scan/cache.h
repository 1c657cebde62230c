#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "common/files.h"
#include "mutator/scan/findings.h"

namespace evomut {

/// Keeps results for as long as their inputs are unchanged. Safe to use from several threads.
class ScanCache {
 public:
  /// Of the job, it takes the root, the product files and the originals.
  ScanCache(fs::path folder, const ScanJob& project)
      : folder_(std::move(folder)), project_(project) {}

  std::optional<std::string> find(const std::string& key);
  void keep(const std::string& key, const Inputs& inputs, std::string result);

  /// The true bytes of a file of the project.
  std::string content(const std::string& path) const;

 private:
  std::string stamp(const std::string& path);
  const std::vector<std::string>& listing(const std::string& folder);
  std::string stamp_of_all(const Inputs& inputs);

  fs::path folder_;
  const ScanJob& project_;
  std::mutex mutex_;
  std::map<std::string, std::string> stamps_;
  std::map<std::string, std::vector<std::string>> listings_;
};

}  // namespace evomut
