#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "common/command_line.h"
#include "mutator/execute/campaign.h"
#include "mutator/report/mutant_xml.h"
#include "mutator/report/results_xml.h"

/// What the verbs that print XML have in common.
namespace evomut::protocol {

/// Parses the command line. From then on, progress shows only on a terminal.
void parse(CommandLine& line);

/// The code of one project, with the choice of tests of another.
Settings settings_for(const std::string& suite, const std::filesystem::path& program);

/// The codes of the settings' operators: by default, all.
std::set<std::string> chosen_operators(const Settings& settings);

std::vector<const Mutant*> chosen_mutants(const Settings& settings, const Inventory& inventory);

MutantDocument document_of(const Mutant& mutant, const Settings& settings,
                           const std::map<std::string, ProductFile>& files);

/// A mutant as the user gave it.
struct GivenMutant {
  std::string source;
  MutantDocument document;
};

/// A campaign that is built and probed once, for every mutant that a search may ask about.
class Request {
 public:
  /// Throws Error, before any build, if a mutant no longer fits its files.
  Request(const Settings& settings, std::vector<GivenMutant> given);

  const Results& unmutated() const { return unmutated_; }

  /// Calls `take` for each given mutant, in order.
  void judge(Depth depth, const std::function<void(const Results&)>& take);

 private:
  Campaign campaign_;
  std::vector<GivenMutant> given_;
  Results unmutated_;
};

}  // namespace evomut::protocol
