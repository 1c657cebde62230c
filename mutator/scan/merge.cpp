#include "mutator/scan/merge.h"

#include <algorithm>
#include <cctype>
#include <ranges>

#include "common/hash.h"
#include "mutator/mutant/catalogue.h"
#include "mutator/scan/ignore.h"
#include "mutator/scan/lines.h"

namespace evomut {
namespace {

using Known = Mutant::Known;

std::string without_spaces(std::string_view text) {
  std::string rest(text);
  std::erase_if(rest, [](unsigned char letter) { return std::isspace(letter) != 0; });
  return rest;
}

/// Gives the mutants of one file, which are in order, their locations, positions and fingerprints.
void label(std::span<Mutant> mutants, const LineIndex& lines) {
  constexpr std::size_t kLongestContext = 200;
  constexpr std::size_t kFingerprintDigits = 16;
  std::map<std::string, int> twins;
  const Mutant* previous = nullptr;
  for (Mutant& mutant : mutants) {
    const bool first = previous == nullptr || previous->id.op != mutant.id.op;
    const bool same_place =
        !first && previous->span == mutant.span && previous->id.attribute < mutant.id.attribute;
    mutant.id.location = first ? 1 : previous->id.location + (same_place ? 0 : 1);
    mutant.start = lines.position(mutant.span.begin);
    mutant.end = lines.position(mutant.span.end);

    Hasher hasher;
    hasher.add(mutant.id.file).add(mutant.id.op).add(mutant.function).add(mutant.change);
    hasher.add(without_spaces(lines.text(mutant.start.line).substr(0, kLongestContext)));
    const int twin = twins[hasher.hash()]++;
    mutant.fingerprint = hasher.add(std::to_string(twin)).hash().substr(0, kFingerprintDigits);
    previous = &mutant;
  }
}

/// Each mutant repeats its site, so a long table in a function would grow with its square.
void drop_bulky_sites(std::span<Mutant> mutants) {
  constexpr std::size_t kMostRepeatedBytes = 8 << 20;
  std::map<Span, std::size_t> repeated;
  for (const Mutant& mutant : mutants) {
    if (mutant.site) repeated[mutant.site->span] += mutant.site->span.end - mutant.site->span.begin;
  }
  for (Mutant& mutant : mutants) {
    if (mutant.site && repeated[mutant.site->span] > kMostRepeatedBytes) mutant.site.reset();
    if (!mutant.site) mutant.divisor.reset();
  }
}

void add_reached(const std::map<std::string, std::set<std::string>>& mentions,
                 const std::string& from, std::set<std::string>& reached) {
  if (!reached.insert(from).second || !mentions.contains(from)) return;
  for (const std::string& name : mentions.at(from)) add_reached(mentions, name, reached);
}

}  // namespace

void Merger::add(UnitFindings findings, bool is_c) {
  units_.push_back({.files = std::move(findings.files), .error = findings.error});
  mentions_.push_back(std::move(findings.mentions));
  if (is_c) seen_by_c_.insert(units_.back().files.begin(), units_.back().files.end());
  for (auto& [name, found] : findings.product) {
    FileFindings& file = files_[name];
    file.loops.merge(found.loops);
    for (const auto& [span, fit] : found.bodies)
      file.bodies.emplace(span, true).first->second &= fit;
    file.ignores.merge(found.ignores);
    file.constant.merge(found.constant);
    for (const auto& [span, count] : found.instances) file.instances[span] += count;
  }
  for (Proposal& proposal : findings.proposals) proposals_.add(std::move(proposal));
}

bool Merger::stands(const Proposal& proposal) {
  if (proposal.standing != Proposal::Standing::made || proposal.mutant.edits.empty()) return false;
  const auto& instances = files_[proposal.anchor.file].instances;
  const auto all = instances.find(proposal.anchor.span);
  return all == instances.end() || proposal.instances >= all->second;
}

bool Merger::can_switch(const Mutant& mutant) {
  const Span site = mutant.site->span;
  const auto is_inside = [&](const Edit& edit) {
    return edit.file == mutant.id.file &&
           (mutant.element ? mutant.element->span : site).contains(edit.span);
  };
  const auto holds_site = [&](Span constant) { return constant.contains(site); };
  return mutant.known != Known::invalid && !seen_by_c_.contains(mutant.id.file) &&
         std::ranges::all_of(mutant.edits, is_inside) &&
         std::ranges::none_of(files_[mutant.id.file].constant, holds_site);
}

void Merger::fill_names(const std::vector<Mutant>& mutants) {
  std::set<std::string> used;
  for (std::size_t unit = 0; unit < units_.size(); ++unit) {
    add_reached(mentions_[unit], "", units_[unit].names);
    used.insert(units_[unit].names.begin(), units_[unit].names.end());
  }
  // A class that nothing uses can still fail to compile, so one unit answers for it.
  for (std::size_t unit = 0; unit < units_.size(); ++unit) {
    for (const auto& [name, mentioned] : mentions_[unit]) {
      if (used.insert(name).second) add_reached(mentions_[unit], name, units_[unit].names);
    }
  }
  std::set<std::string> changed;
  for (const Mutant& mutant : mutants) {
    if (!mutant.changed_name.empty()) changed.insert(mutant.changed_name);
  }
  for (Unit& unit : units_) {
    std::erase_if(unit.names, [&](const std::string& name) { return !changed.contains(name); });
  }
}

Scan Merger::finish(const std::function<std::string(const std::string&)>& content) {
  Inventory inventory;
  for (Proposal& proposal : proposals_.take()) {
    if (!stands(proposal)) continue;
    Mutant& mutant = inventory.mutants.emplace_back(std::move(proposal.mutant));
    if (mutant.site && !can_switch(mutant)) mutant.site.reset();
  }

  auto begin = inventory.mutants.begin();
  for (const auto& [name, found] : files_) {
    ProductFile& file = inventory.files[name];
    file.content = content(name);
    file.hash = hash_of(file.content);
    // The runtime is C++, so a header that C sees stays as it is.
    if (!seen_by_c_.contains(name)) file.loops.assign(found.loops.begin(), found.loops.end());
    for (const auto& [span, fit] : found.bodies) {
      if (fit) file.bodies.push_back(span);
    }

    const auto end = std::ranges::upper_bound(
        begin, inventory.mutants.end(), name, {},
        [](const Mutant& mutant) -> const std::string& { return mutant.id.file; });
    const LineIndex lines(file.content);
    label({begin, end}, lines);
    drop_bulky_sites({begin, end});
    for (const Ignore& ignore : found.ignores) {
      const int line = lines.position(ignore.comment.begin).line;
      const IgnoreRule rule =
          parse_ignore(text_of(file.content, ignore.comment), name + ':' + std::to_string(line));
      if (!suppress({begin, end}, ignore.covers, rule)) file.idle_ignores.push_back(line);
    }
    begin = end;
  }
  fill_names(inventory.mutants);
  return {std::move(inventory), std::move(units_)};
}

}  // namespace evomut
