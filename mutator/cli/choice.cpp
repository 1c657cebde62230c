#include "mutator/cli/choice.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "common/error.h"
#include "common/files.h"
#include "common/hash.h"
#include "common/nearest.h"
#include "common/progress.h"
#include "common/utf8.h"
#include "mutator/cli/changes.h"
#include "mutator/mutant/catalogue.h"
#include "mutator/report/terminal.h"
#include "mutator/report/wording.h"

namespace evomut {
namespace {

using Mutants = std::vector<const Mutant*>;

std::size_t count_reported(const Mutants& mutants) {
  return std::ranges::count_if(mutants, [](const Mutant* mutant) { return is_reported(*mutant); });
}

void require_file(const Inventory& inventory, const std::string& file) {
  if (inventory.files.contains(file)) return;
  std::vector<std::string> files;
  files.reserve(inventory.files.size());
  for (const auto& [name, content] : inventory.files) files.push_back(name);
  throw Error(
      Exit::usage,
      fmt::format("{} is not among the files that are built and mutated; the nearest is {}. "
                  "--files chooses others",
                  file, nearest(file, files)));
}

/// Tells whether a mutant lies on, or edits, one of some lines.
class LineFilter {
 public:
  LineFilter(LinesOfFiles lines, const Inventory& inventory) : lines_(std::move(lines)) {
    for (const auto& [file, ranges] : lines_)
      sources_.emplace(file, inventory.files.at(file).content);
  }

  bool passes(const Mutant& mutant) const {
    return touches(mutant.id.file, mutant.span) ||
           std::ranges::any_of(mutant.edits,
                               [&](const Edit& edit) { return touches(edit.file, edit.span); });
  }

 private:
  bool touches(const std::string& file, Span span) const {
    const auto source = sources_.find(file);
    if (source == sources_.end()) return false;
    const int first = source->second.line_at(span.begin);
    const int last = source->second.line_at(span.end > span.begin ? span.end - 1 : span.end);
    return std::ranges::any_of(lines_.at(file), [&](LineRange range) {
      return first <= range.last && range.first <= last;
    });
  }

  LinesOfFiles lines_;
  Sources sources_;
};

struct Place {
  std::string file;
  LineRange lines;
};

/// FILE:LINE, FILE:FIRST-LAST, or FILE:LINE:COLUMN: as copied from a warning. The file is named
/// from the root, or else from the current folder.
Place parse_place(const std::string& text, const fs::path& root) {
  static const RE2 form(R"((.+?):(\d{1,9})(?:-(\d{1,9})|:\d+)?:?)", RE2::Latin1);
  std::string file;
  int first = 0;
  std::string last;
  if (!RE2::FullMatch(text, form, &file, &first, &last)) {
    throw Error(Exit::usage,
                fmt::format("--only: '{}' is neither an ID, such as ROR:12:3:src/a.cpp, "
                            "nor a place, such as src/a.cpp:40. For a whole file, use "
                            "--files",
                            text));
  }
  const fs::path path = fs::exists(root / file) || !fs::exists(file) ? root / file : fs::path(file);
  return {fs::weakly_canonical(fs::absolute(path)).lexically_relative(root),
          {first, last.empty() ? first : std::stoi(last)}};
}

/// What one word of --only names.
Mutants named_by(const std::string& word, const Settings& settings, const Inventory& inventory) {
  if (const std::optional<MutantId> id = parse_id(word)) {
    const Mutant& mutant = find_mutant(inventory, *id);
    if (is_reported(mutant)) return {&mutant};
    throw Error(
        Exit::usage,
        fmt::format("{} ({}) {}, so it is never run. `evomut list` shows those that are", word,
                    mutant.change,
                    mutant.known == Mutant::Known::invalid ? "cannot compile" : "changes nothing"));
  }
  const Place place = parse_place(word, settings.root);
  require_file(inventory, place.file);
  const LineFilter filter({{place.file, {place.lines}}}, inventory);
  Mutants found;
  for (const Mutant& mutant : inventory.mutants) {
    if (filter.passes(mutant)) found.push_back(&mutant);
  }
  return found;
}

/// Sorts the candidates into those of the chosen operators, and the others.
class OperatorFilter {
 public:
  explicit OperatorFilter(const Settings& settings)
      : names_(settings.operators.empty() ? std::vector<std::string>{"quick"} : settings.operators),
        codes_(expand_operators(names_)) {}

  /// Throws Error if no mutant is left at that place.
  void take(const Mutants& candidates, const std::string& place) {
    bool any = false;
    for (const Mutant* mutant : candidates) {
      const bool wanted = codes_.contains(mutant->id.op);
      (wanted ? taken : others).insert(mutant);
      any = any || (wanted && is_reported(*mutant));
    }
    if (any) return;
    const std::size_t rest = count_reported(candidates);
    throw Error(Exit::usage,
                rest == 0
                    ? fmt::format("there is no mutant {}. `evomut list` shows where they are, "
                                  "and --files chooses other files",
                                  place)
                    : fmt::format("the operators {} make no mutant {}. --operators all makes {}",
                                  fmt::join(names_, ","), place, rest));
  }

  /// By address, which is the inventory's order.
  std::set<const Mutant*> taken;
  std::set<const Mutant*> others;

 private:
  std::vector<std::string> names_;
  std::set<std::string> codes_;
};

/// An order that looks random, and depends neither on the machine nor on the other mutants.
Mutants shuffled(const Mutants& mutants, std::uint64_t seed) {
  std::vector<std::pair<std::string, const Mutant*>> keyed;
  for (const Mutant* mutant : mutants) {
    keyed.emplace_back(Hasher().add(std::to_string(seed)).add(mutant->fingerprint).hash(), mutant);
  }
  std::ranges::sort(keyed);
  Mutants order;
  for (const auto& [key, mutant] : keyed) order.push_back(mutant);
  return order;
}

Mutants sample_of(Mutants mutants, const ChoiceSettings& choice) {
  std::erase_if(mutants, [](const Mutant* each) { return each->known != Mutant::Known::nothing; });
  mutants = shuffled(mutants, choice.seed);
  mutants.resize(std::min<std::size_t>(mutants.size(), choice.sample));
  std::ranges::sort(mutants);
  return mutants;
}

/// Deals the mutants like cards, those of like cost together: the ones that need a build of their
/// own, the ones behind a switch, and the ones that need no run.
Mutants share_of(const Mutants& mutants, Shard shard) {
  Mutants deck = shuffled(mutants, 0);
  std::ranges::stable_sort(deck, {}, [](const Mutant* mutant) {
    return std::pair(mutant->known, mutant->site.has_value());
  });
  Mutants share;
  for (std::size_t index = shard.number - 1; index < deck.size(); index += shard.count) {
    share.push_back(deck[index]);
  }
  std::ranges::sort(share);
  return share;
}

std::string scope_of(const ChoiceSettings& choice, std::size_t before_sampling) {
  std::vector<std::string> parts;
  if (!choice.only.empty()) parts.emplace_back("what --only names");
  if (!choice.since.empty()) parts.push_back("the lines changed since " + choice.since);
  if (choice.sample > 0 && choice.sample < before_sampling) {
    parts.push_back("a sample of the " + counted(before_sampling, "mutant"));
  }
  return as_utf8(fmt::to_string(fmt::join(parts, ", ")));
}

/// Names the files, or their folders if there are many.
std::string product_note(const Inventory& inventory) {
  constexpr std::size_t most_named = 12;
  std::map<std::string, std::size_t> places;
  for (const auto& [file, product] : inventory.files) {
    const std::size_t slash = file.rfind('/');
    const bool named = inventory.files.size() <= most_named || slash == std::string::npos;
    ++places[named ? file : file.substr(0, slash + 1)];
  }
  std::string list;
  for (const auto& [place, count] : places) {
    list += (list.empty() ? "" : ", ") + printable(place);
    if (place.ends_with('/')) list += fmt::format(" ({})", counted(count, "file"));
  }
  return "Product code: " + list + ". --files chooses other files.";
}

}  // namespace

Shard parse_shard(std::string_view text) {
  Shard shard;
  if (text.empty()) return shard;
  if (!RE2::FullMatch(std::string(text), R"((\d+)/(\d+))", &shard.number, &shard.count) ||
      shard.number < 1 || shard.number > shard.count) {
    throw Error(Exit::usage,
                fmt::format("'{}' is no shard. Write K/N, with K from 1 to N, such as 1/4", text));
  }
  return shard;
}

void check_choice(const Settings& settings) {
  parse_shard(settings.choice.shard);
  if (!settings.choice.since.empty()) merge_base(settings.root, settings.choice.since);
  for (const std::string& word : settings.choice.only) {
    if (const std::optional<MutantId> id = parse_id(word)) {
      find_operator(id->op);
    } else {
      parse_place(word, settings.root);
    }
  }
}

Choice choose(const Settings& settings, const Inventory& inventory) {
  const ChoiceSettings& wishes = settings.choice;
  OperatorFilter operators(settings);
  for (const std::string& word : wishes.only) {
    const Mutants named = named_by(word, settings, inventory);
    if (parse_id(word)) {
      operators.taken.insert(named.front());
    } else {
      operators.take(named, "at " + word);
    }
  }
  if (wishes.only.empty()) {
    Mutants all(inventory.mutants.size());
    std::iota(all.begin(), all.end(), inventory.mutants.data());
    operators.take(all, "in " + counted(inventory.files.size(), "product file"));
  }
  Mutants mutants(operators.taken.begin(), operators.taken.end());
  Mutants others(operators.others.begin(), operators.others.end());
  if (!settings.matrix)
    std::erase_if(mutants, [](const Mutant* each) { return !is_reported(*each); });

  if (!wishes.since.empty()) {
    const LineFilter changed(
        changed_lines(settings.root, merge_base(settings.root, wishes.since), inventory),
        inventory);
    for (Mutants* list : {&mutants, &others}) {
      std::erase_if(*list, [&](const Mutant* mutant) { return !changed.passes(*mutant); });
    }
  }
  const std::size_t before_sampling = count_reported(mutants);
  if (wishes.sample > 0 && wishes.sample < before_sampling) mutants = sample_of(mutants, wishes);

  const Shard shard = parse_shard(wishes.shard);
  Choice choice{.mutants = shard.count > 1 ? share_of(mutants, shard) : mutants,
                .left_out = settings.operators.empty() ? count_reported(others) : 0};
  choice.record = {.facts = facts_of(settings),
                   .matrix = settings.matrix,
                   .shard = shard.number,
                   .shards = shard.count,
                   .whole = hash_of_choice(mutants),
                   .scope = scope_of(wishes, before_sampling)};
  choice.record.facts.emplace("operators", "quick");
  choice.record.chosen = shard.count > 1 ? hash_of_choice(choice.mutants) : choice.record.whole;
  return choice;
}

void comment_on(const Choice& choice, const Settings& settings, const Inventory& inventory) {
  if (settings.files.empty()) progress::note(product_note(inventory));
  for (const auto& [file, product] : inventory.files) {
    for (const int line : product.idle_ignores) {
      progress::note(
          fmt::format("{}:{}: warning: this ignore comment covers no mutant. Move it, or remove it",
                      printable(shown_path(settings.root / file).string()), line));
    }
  }
  if (choice.left_out > 0) {
    progress::note(fmt::format("Left out {} of slow or noisy operators; --operators all adds them.",
                               counted(choice.left_out, "mutant")));
  }
}

MutantId require_id(const std::string& text) {
  if (const std::optional<MutantId> id = parse_id(text)) return *id;
  throw Error(Exit::usage, fmt::format("'{}' is no ID, such as ROR:12:3:src/a.cpp. `evomut list` "
                                       "shows them",
                                       text));
}

const Mutant& find_mutant(const Inventory& inventory, const MutantId& id) {
  const OperatorInfo& info = find_operator(id.op);
  require_file(inventory, id.file);
  int locations = 0;
  for (const Mutant& mutant : inventory.mutants) {
    if (mutant.id.op != info.code || mutant.id.file != id.file) continue;
    if (mutant.id.location == id.location && mutant.id.attribute == id.attribute) return mutant;
    locations = mutant.id.location;
  }
  const std::string range = locations == 0 ? "no locations"
                                           : fmt::format("locations 1 to {} and attributes 1 to {}",
                                                         locations, info.attributes);
  throw Error(Exit::usage, fmt::format("there is no mutant {}: in that file, {} has {}",
                                       to_string(id), info.code, range));
}

}  // namespace evomut
