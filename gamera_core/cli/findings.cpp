#include "gamera_core/cli/findings.h"

#include <fmt/format.h>

#include <tuple>

#include "common/wording.h"

namespace evomut::gamera {
namespace {

std::string_view reason(Searched::End end) {
  using enum Searched::End;
  switch (end) {
    case exhausted:
      return "every mutant has been generated";
    case mutants:
      return "--stop-mutants is met";
    case generations:
      return "--stop-generations is met";
    case stagnation:
      return "--stop-stagnation is met";
    case time:
      return "--stop-time is met, and the same command goes on from here";
    default:
      return "the strategy finds no further mutant";
  }
}

/// Nothing that a test could kill, or that the user wants to hear of.
bool is_ignored(const Hint& hint) {
  return hint.known == Hint::Known::equivalent || hint.known == Hint::Known::suppressed;
}

std::string line_for(const Subject& subject, std::size_t mutant, const Result& result) {
  const std::string fields = fmt::to_string(fmt::join(subject.space.words(mutant), " "));
  const std::string fate =
      result.alive() ? "survived" : fmt::format("killed by case {} alone", result.killers[0] + 1);
  if (subject.hints.empty()) return printable(fields + ": " + fate) + "\n";
  const Hint& hint = subject.hints[mutant];
  const bool unreached = result.alive() && hint.probed && hint.reaching.size == 0;
  return printable(fmt::format("{}:{}:{}: {}: {}: {} [{}]", hint.file, hint.line, hint.column,
                               result.alive() ? "warning" : "note",
                               unreached ? "not reached" : fate, hint.change, hint.id)) +
         "\n";
}

}  // namespace

std::string findings(const Subject& subject, const Searched& searched) {
  const History& history = searched.history;
  std::vector<std::size_t> strong;
  std::size_t alive = 0;
  for (const History::Entry& entry : history.entries()) {
    if (history.strong(entry.result)) strong.push_back(entry.mutant);
    if (entry.result.alive()) ++alive;
  }
  const std::size_t found = strong.size();
  std::ranges::sort(strong);
  if (!subject.hints.empty()) {
    std::erase_if(strong, [&](std::size_t mutant) { return is_ignored(subject.hints[mutant]); });
    std::ranges::stable_sort(strong, {}, [&](std::size_t mutant) {
      const Hint& hint = subject.hints[mutant];
      return std::tie(hint.file, hint.line, hint.column);
    });
  }

  std::string text;
  for (const std::size_t mutant : strong) text += line_for(subject, mutant, history.result(mutant));
  if (!text.empty()) text += "\n";
  text += fmt::format("Generated {} of {} in {}; stopped because {}.\n", history.size(),
                      counted(subject.space.size(), "mutant"),
                      counted(searched.generations, "generation"), reason(searched.end));
  text +=
      fmt::format("Found {}: {} alive, and {} killed by one case that kills no other of these.\n",
                  counted(found, "strong mutant"), alive, found - alive);
  if (strong.size() < found) {
    text += fmt::format("Not listed: {} known to be equivalent, or ignored by a comment.\n",
                        found - strong.size());
  }
  if (searched.end != Searched::End::exhausted) {
    text += "A search picks its own sample, so these counts are not the project's score.\n";
  }
  return text;
}

}  // namespace evomut::gamera
