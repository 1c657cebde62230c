#include "mutator/execute/campaign.h"

#include <fmt/format.h>
#include <malloc.h>

#include <algorithm>

#include "common/error.h"
#include "common/progress.h"
#include "mutator/execute/build_probe.h"
#include "mutator/execute/judge.h"
#include "mutator/execute/survey.h"
#include "mutator/project/failure.h"
#include "mutator/project/foreground.h"
#include "mutator/runner/family.h"

namespace evomut {

namespace {

/// If a generator has met the switches of an earlier command, they go, so that it runs again.
Build configured(const Settings& settings, const Workspace& workspace, const Copy& copy) {
  BuildProbe probe(workspace);
  Build build(settings, workspace, copy);
  if (probe.follows_a_miss() || !probe.programs().empty()) {
    build.forget();
    copy.instrument({});
  }
  probe.conclude();
  return build;
}

/// A build runs such a program only to list its cases, or to run them.
bool holds_cases(const fs::path& program, const std::vector<Test>& tests) {
  return std::ranges::any_of(tests, [&](const Test& test) {
    return !test.framework.empty() && !test.passed && !test.failed && test.program &&
           fs::path(test.command[*test.program]).filename() == program.filename();
  });
}

}  // namespace

struct Campaign::State {
  explicit State(Settings given)
      : settings(std::move(given)),
        workspace(settings),
        store(settings.out),
        copy(settings, workspace),
        build(configured(settings, workspace, copy)),
        scan(survey(settings, workspace, copy, build)),
        schemata(workspace, copy, build, scan),
        crew(settings, workspace) {}

  std::vector<Test> build_tests(const std::vector<const Mutant*>& mutants, bool plain);
  void prepare(const std::vector<const Mutant*>& mutants, bool plain);
  void bypass_what_tests_read(const Probe& probe);

  Settings settings;
  Workspace workspace;
  Guardian guardian;
  Store store;
  Copy copy;
  Build build;
  Scan scan;
  Schemata schemata;
  Crew crew;

  std::optional<Unmutated> unmutated;
  std::optional<Reach> reach;
  Baseline baseline;
  bool switches_harm = false;  ///< The tests pass only without them.
};

/// A mutant that a program meets during the build, such as a code generator, may change what is
/// built, so its switch is not enough.
std::vector<Test> Campaign::State::build_tests(const std::vector<const Mutant*>& mutants,
                                               bool plain) {
  BuildProbe probe(workspace);
  schemata.build(mutants, plain);
  std::vector<Test> tests = find_tests(settings.tests, workspace.root(), workspace.build());
  const std::set<fs::path> programs = probe.programs();
  const auto tool = std::ranges::find_if(programs, [&](const fs::path& program) {
    return !settings.build.command.empty() || !holds_cases(program, tests);
  });
  const auto is_met = [&](Switch one) { return probe.reached(one); };
  if (const std::size_t count = tool == programs.end() ? 0 : schemata.distrust(is_met)) {
    progress::note(
        fmt::format("note: the build runs {}, so {} mutants need a build of their own. "
                    "If it runs tests that CTest runs too, turn that step off.",
                    tool->filename().string(), count));
  }
  probe.conclude();
  return tests;
}

/// A test that compiles a source, or checks its text, sees no switch.
void Campaign::State::bypass_what_tests_read(const Probe& probe) {
  if (probe.inputs.contains("")) return;
  for (const std::string& input : probe.inputs) {
    const std::string file = (workspace.copy() / input).lexically_relative(workspace.root());
    if (schemata.bypass(file) == 0) continue;
    progress::note("note: a test reads " + file +
                   ", so each of its mutants needs a build of its own");
  }
}

void Campaign::State::prepare(const std::vector<const Mutant*>& mutants, bool plain) {
  plain = plain || switches_harm;
  if (unmutated && schemata.covers(mutants, plain)) return;
  std::vector<Test> tests = build_tests(mutants, plain);
  try {
    unmutated.emplace(settings, workspace, copy, build, schemata.stamp(), std::move(tests), crew);
  } catch (const Error& error) {
    if (error.status() != Exit::baseline || copy.originals().empty()) throw;
    switches_harm = true;
    crew.reconsider_isolation();
    prepare(mutants, true);
    progress::note(
        fmt::format("warning: the tests pass only without switches in the code, so each "
                    "mutant needs a build of its own. With them, {}",
                    error.what()));
  }
  bypass_what_tests_read(unmutated->probe());
  reach.emplace(unmutated->probe());
  baseline = unmutated->baseline();
  progress::end();
}

Campaign::Campaign(const Settings& settings) : state_(std::make_unique<State>(settings)) {
  state_->store.save_scan(settings, state_->scan.inventory);
  progress::end();
}

Campaign::~Campaign() = default;

const Inventory& Campaign::inventory() const { return state_->scan.inventory; }

Store& Campaign::store() { return state_->store; }

const Baseline& Campaign::prepare(const std::vector<const Mutant*>& mutants) {
  state_->prepare(mutants, state_->settings.plain);
  return state_->baseline;
}

Coverage Campaign::coverage(const Mutant& mutant) const {
  return coverage_of(mutant, state_->schemata, state_->reach.value(), state_->scan);
}

Findings Campaign::judge(const std::vector<const Mutant*>& mutants, const Orders& orders) {
  State& state = *state_;
  state.prepare(mutants, orders.plain);
  Unmutated& unmutated = state.unmutated.value();
  // What threads have freed stays in their own heaps, where the next step cannot use it.
  malloc_trim(0);
  while (true) {
    try {
      Findings findings =
          judge_mutants({state.settings, state.workspace, state.copy, state.build, state.scan,
                         state.schemata, unmutated, state.reach.value(), state.crew, state.store},
                        mutants, orders);
      for (const std::string& file : state.copy.edited_since(state.build.inputs())) {
        progress::note("warning: " + file +
                       " was edited during the run; the verdicts are for the "
                       "file as it was before. Run the same command again for the new one.");
      }
      malloc_trim(0);
      return findings;
    } catch (const Unsteady& unsteady) {
      if (!unsteady.passes_again) {
        throw Error(
            Exit::baseline,
            fmt::format("the test {} no longer passes without any mutant:\n{}\nA mutant may "
                        "have changed something outside the project and its TMPDIR. Undo "
                        "that, and run the same command again.",
                        unmutated.tests()[unsteady.test].name, last_lines(unsteady.output, 30)));
      }
      unmutated.mark_flaky(unsteady.test);
      state.reach.emplace(unmutated.probe());
      state.baseline = unmutated.baseline();
    }
  }
}

int Campaign::exec(const Mutant& mutant, const std::vector<std::string>& command) {
  State& state = *state_;
  {
    const BuildProbe probe(state.workspace);
    state.schemata.build({}, state.settings.plain);
  }
  const Rebuilder rebuilder(state.workspace, state.copy, state.build, state.scan, state.schemata,
                            true, state.settings.jobs);
  const fs::path folder =
      state.settings.build.command.empty() ? state.workspace.build() : state.workspace.root();
  int status = 0;
  state.crew.each(1, [&](Worker& worker) {
    worker.turn({.alone = true}, [&] {
      progress::begin("building the mutant");
      rebuilder.build_for_user(worker, mutant);
      progress::end();
      status = run_in_foreground(command, folder);
    });
  });
  return status;
}

}  // namespace evomut
