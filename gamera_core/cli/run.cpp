#include <fmt/core.h>

#include "common/progress.h"
#include "common/quantity.h"
#include "gamera_core/backend/session.h"
#include "gamera_core/cli/findings.h"
#include "gamera_core/cli/options.h"
#include "gamera_core/cli/verbs.h"

namespace evomut::gamera {
namespace {

using Seconds = std::chrono::duration<double>;

Exit run_search(CommandLine& line) {
  std::string name = "guided";
  line.option("--strategy", "NAME", "guided, gamera or random. Default: guided.",
              [&](const std::string& text) { name = strategy_named(text); });
  const Options options = parse_options(line, "search");

  Session session(options.backend, options.out);
  const Subject& subject = session.subject();
  const auto strategy = strategies().at(name)(subject, options.parameters);
  Facts facts = facts_of(options);
  facts["strategy"] = name;
  write_file(options.out / "search.csv", to_csv(table_of(facts)));
  const fs::path file = options.out / "history.csv";
  write_file(file, history_header());

  std::optional<Clock::time_point> deadline;
  if (options.stop.seconds) {
    deadline = Clock::now() + std::chrono::round<Clock::duration>(Seconds(*options.stop.seconds));
  }
  std::size_t saved = 0;
  std::size_t alive = 0;
  const auto save = [&](const History& history) {
    const auto fresh = std::span(history.entries()).subspan(std::exchange(saved, history.size()));
    append_file(file, history_rows(subject, fresh));
    alive += std::ranges::count_if(fresh, &Result::alive, &History::Entry::result);
    std::string detail = fmt::format("{} alive", alive);
    if (deadline) {
      const double left = std::max(0.0, Seconds(*deadline - Clock::now()).count());
      detail += ", " + format_duration(left) + " left";
    }
    progress::advance(fresh.size(), detail);
    return true;
  };

  progress::begin("searching", deadline ? 0 : options.stop.mutants.of(subject.space.size()));
  try {
    const Searched searched = search(
        subject, *strategy, options.stop,
        [&](std::span<const std::size_t> mutants) { return session.results(mutants, deadline); },
        save);
    progress::end();
    if (searched.end != Searched::End::time) session.finish();
    progress::print(findings(subject, searched));
    if (searched.history.size() == 0) {
      progress::note("warning: the back end gave no result within --stop-time. Give it longer");
    }
  } catch (const Error& error) {
    throw Error(error.status(),
                fmt::format("{}\nThe history so far is in {}", error.what(), file.string()));
  }
  progress::note("The history is in " + file.string());
  return Exit::done;
}

}  // namespace

const Verb verbs::run = {"run", "Search for strong mutants, and list those found.",
                         "evomut-gamera run --stop-time 10m\n"
                         "evomut-gamera run . --strategy gamera --seed 1 --stop-mutants 30%",
                         run_search};

}  // namespace evomut::gamera
