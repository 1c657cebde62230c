#pragma once

#include <functional>

#include "mutator/scan/findings.h"
#include "mutator/scan/scan.h"

namespace evomut {

/// Makes one inventory of what the translation units found, taking them one at a time.
class Merger {
 public:
  void add(UnitFindings findings, bool is_c);

  /// Numbers the mutants. `content` gives the bytes of a product file.
  Scan finish(const std::function<std::string(const std::string&)>& content);

 private:
  using Mentions = std::map<std::string, std::set<std::string>>;

  bool stands(const Proposal& proposal);
  bool can_switch(const Mutant& mutant);
  void fill_names(const std::vector<Mutant>& mutants);

  Proposals proposals_;
  std::map<std::string, FileFindings> files_;
  std::set<std::string> seen_by_c_;
  std::vector<Unit> units_;
  std::vector<Mentions> mentions_;
};

}  // namespace evomut
