#include "gamera_core/search.h"

#include "common/interrupt.h"

namespace evomut::gamera {

Searched search(const Subject& subject, Strategy& strategy, const Stop& stop, const Oracle& oracle,
                const Watcher& watcher) {
  using End = Searched::End;
  const std::size_t most = stop.mutants.of(subject.space.size());
  History history(subject);
  std::vector<bool> generated(subject.space.size());
  int generation = 0;
  int stagnation = 0;
  const auto end = [&](End reason) { return Searched{std::move(history), generation, reason}; };

  while (true) {
    check_interrupt();
    if (history.size() == subject.space.size()) return end(End::exhausted);
    if (history.size() == most) return end(End::mutants);
    if (generation == stop.generations) return end(End::generations);
    if (stagnation == stop.stagnation) return end(End::stagnation);
    const std::vector<std::size_t> proposed = strategy.next(history);
    if (proposed.empty()) return end(End::strategy);
    ++generation;

    std::vector<std::size_t> fresh;
    for (const std::size_t mutant : proposed) {
      if (generated.at(mutant) || history.size() + fresh.size() == most) continue;
      generated[mutant] = true;
      fresh.push_back(mutant);
    }
    std::vector<Result> results = oracle(fresh);
    for (std::size_t index = 0; index < results.size(); ++index) {
      history.add({generation, fresh[index], std::move(results[index])});
    }
    if (!watcher(history)) return end(End::watcher);
    if (results.size() < fresh.size()) return end(End::time);

    const bool found = std::ranges::any_of(
        fresh, [&](std::size_t mutant) { return history.strong(history.result(mutant)); });
    stagnation = found ? 0 : stagnation + 1;
  }
}

}  // namespace evomut::gamera
