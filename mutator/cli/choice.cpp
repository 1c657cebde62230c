#include "mutator/cli/choice.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "common/error.h"
#include "common/files.h"
#include "common/progress.h"
#include "common/utf8.h"
#include "mutator/cli/changes.h"
#include "mutator/cli/draw.h"
#include "mutator/cli/lookup.h"
#include "mutator/mutant/catalogue.h"
#include "mutator/report/terminal.h"
#include "mutator/report/wording.h"

namespace evomut {
namespace {

std::size_t count_reported(const Mutants& mutants) {
  return std::ranges::count_if(mutants, [](const Mutant* mutant) { return is_reported(*mutant); });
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
  const FileLines place = parse_place(word, settings.root);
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

  /// Throws Error if no mutant is left at that place. The remedy is for a place that has none at
  /// all.
  void take(const Mutants& candidates, const std::string& place, std::string_view remedy) {
    bool any = false;
    for (const Mutant* mutant : candidates) {
      const bool wanted = codes_.contains(mutant->id.op);
      (wanted ? taken : others).insert(mutant);
      any = any || (wanted && is_reported(*mutant));
    }
    if (any) return;
    const std::size_t rest = count_reported(candidates);
    if (rest == 0)
      throw Error(Exit::usage, fmt::format("there is no mutant {}. {}", place, remedy));
    throw Error(Exit::usage,
                fmt::format("the operators {} make no mutant {}. --operators all makes {}",
                            fmt::join(names_, ","), place, rest));
  }

  /// By address, which is the inventory's order.
  std::set<const Mutant*> taken;
  std::set<const Mutant*> others;

 private:
  std::vector<std::string> names_;
  std::set<std::string> codes_;
};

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
      operators.take(named, "at " + word, "`evomut list` shows where they are");
    }
  }
  if (wishes.only.empty()) {
    Mutants all(inventory.mutants.size());
    std::iota(all.begin(), all.end(), inventory.mutants.data());
    operators.take(all, "in " + counted(inventory.files.size(), "product file"),
                   "--files chooses other files");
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
  if (wishes.sample > 0 && wishes.sample < before_sampling)
    mutants = sample_of(mutants, wishes.sample, wishes.seed);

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
  if (settings.files.empty() && settings.choice.only.empty()) {
    progress::note(product_note(inventory));
  }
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

}  // namespace evomut
