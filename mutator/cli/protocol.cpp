#include "mutator/cli/protocol.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <map>

#include "common/hash.h"
#include "common/progress.h"
#include "mutator/mutant/catalogue.h"

namespace evomut::protocol {
namespace {

void check_fit(const GivenMutant& given, const Inventory& inventory) {
  const auto refuse = [&](const std::string& file, std::string_view problem) {
    throw Error(Exit::usage, fmt::format("{} no longer fits {}, which {}. Make it again with apply",
                                         given.source, file, problem));
  };
  for (const Edit& edit : given.document.mutant.edits) {
    const auto file = inventory.files.find(edit.file);
    if (file == inventory.files.end()) refuse(edit.file, "is not among the files to mutate");
    if (file->second.hash != given.document.hashes.at(edit.file)) refuse(edit.file, "has changed");
    if (edit.span.end > file->second.content.size()) refuse(edit.file, "ends before an edit does");
  }
}

/// Its edits are all that is known of a mutant from outside the inventory.
void complete(Mutant& mutant) {
  Hasher hasher;
  for (const Edit& edit : mutant.edits) {
    hasher.add(edit.file).add(fmt::format("{}-{}", edit.span.begin, edit.span.end)).add(edit.text);
  }
  mutant.fingerprint = hasher.hash();
  mutant.id.file = mutant.edits.front().file;
  mutant.span = mutant.edits.front().span;
  mutant.end = mutant.start;
}

}  // namespace

void parse(CommandLine& line) {
  line.parse();
  if (isatty(STDERR_FILENO) == 0) progress::quiet();
}

Settings settings_for(const std::string& suite, const std::filesystem::path& program) {
  const TestSettings tests = load_settings(suite).tests;
  Settings settings = load_settings(program);
  settings.tests = tests;
  return settings;
}

std::set<std::string> chosen_operators(const Settings& settings) {
  return settings.operators.empty() ? expand_operators({"all"})
                                    : expand_operators(settings.operators);
}

std::vector<const Mutant*> chosen_mutants(const Settings& settings, const Inventory& inventory) {
  const std::set<std::string> operators = chosen_operators(settings);
  std::vector<const Mutant*> mutants;
  for (const Mutant& mutant : inventory.mutants) {
    if (operators.contains(mutant.id.op)) mutants.push_back(&mutant);
  }
  return mutants;
}

MutantDocument document_of(const Mutant& mutant, const Settings& settings,
                           const std::map<std::string, ProductFile>& files) {
  MutantDocument document{.project = settings.project, .mutant = mutant};
  for (const Edit& edit : mutant.edits) {
    document.hashes[edit.file] = files.at(edit.file).hash;
  }
  return document;
}

Request::Request(const Settings& settings, std::vector<GivenMutant> given)
    : campaign_(settings), given_(std::move(given)) {
  for (const GivenMutant& each : given_) check_fit(each, campaign_.inventory());
  unmutated_ = results_of(campaign_.prepare(chosen_mutants(settings, campaign_.inventory())));
}

void Request::judge(Depth depth, const std::function<void(const Results&)>& take) {
  std::map<MutantId, const Mutant*> scanned;
  for (const Mutant& mutant : campaign_.inventory().mutants) scanned[mutant.id] = &mutant;

  std::vector<const Mutant*> mutants;  // Null for the unmutated program.
  std::map<std::string, const Mutant*> distinct;
  for (GivenMutant& given : given_) {
    Mutant& mutant = given.document.mutant;
    const auto known = scanned.find(mutant.id);
    if (known != scanned.end() && known->second->edits == mutant.edits) {
      mutants.push_back(known->second);
    } else if (!mutant.edits.empty()) {
      complete(mutant);
      mutants.push_back(&mutant);
    } else {
      mutants.push_back(nullptr);
      continue;
    }
    distinct.emplace(mutants.back()->fingerprint, mutants.back());
  }

  std::vector<const Mutant*> wanted;
  wanted.reserve(distinct.size());
  for (const auto& [fingerprint, mutant] : distinct) wanted.push_back(mutant);
  std::map<std::string, Verdict> verdicts;
  if (!wanted.empty()) {
    for (Finding& finding : campaign_.judge(wanted, {.depth = depth, .append = true}).mutants) {
      verdicts[finding.mutant.fingerprint] = std::move(finding.verdict);
    }
  }
  for (std::size_t index = 0; index < mutants.size(); ++index) {
    Results results = mutants[index] == nullptr
                          ? unmutated_
                          : results_of(unmutated_, verdicts.at(mutants[index]->fingerprint));
    results.source = given_[index].source;
    take(results);
  }
}

}  // namespace evomut::protocol
