#include "mutator/execute/judge.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <unordered_map>

#include "common/error.h"
#include "common/hash.h"
#include "common/progress.h"
#include "mutator/execute/switched.h"

namespace evomut {
namespace {

/// What compiling and linking one unit costs, in runs of the suite: a guess that needs no clock.
constexpr double cost_of_a_unit = 5;

std::optional<Verdict> known_verdict(const Mutant& mutant) {
  switch (mutant.known) {
    case Mutant::Known::invalid:
      return Verdict{Status::compile_error, "the types do not allow it", {}, true};
    case Mutant::Known::equivalent:
      return Verdict{Status::ignored, "equivalent: " + mutant.remark, {}, true};
    case Mutant::Known::suppressed:
      return Verdict{Status::ignored, mutant.remark.empty() ? "ignored" : mutant.remark, {}, true};
    case Mutant::Known::nothing:
      break;
  }
  return std::nullopt;
}

/// By the look of its statement. Where that errs, groups find out at a higher price.
bool sets_a_static(const Mutant& mutant, std::string_view content) {
  static const RE2 declaration(R"(\b(static|thread_local)\b[^(){}]*=)", RE2::Latin1);
  content = content.substr(0, mutant.span.begin);
  content.remove_prefix(content.rfind(';') + 1);
  return RE2::PartialMatch({content.data(), content.size()}, declaration);
}

class Judge {
 public:
  Judge(const Prepared& project, const Orders& orders)
      : project_(project),
        orders_(orders),
        world_(Hasher().add(project.unmutated.world()).add(orders.plain ? "plain" : "").hash()),
        bench_(project.unmutated.tests(), project.unmutated.probe(), project.settings.limits,
               orders.depth),
        ledger_(
            bench_, project.workspace.tree(), orders.deadline,
            [this](const Mutant& mutant, const Verdict& verdict, const std::string& output) {
              record(mutant, verdict, output);
            },
            [this](const Mutant& mutant) { project_.store.forget_verdict(world_, mutant); }) {}

  Findings judge(const std::vector<const Mutant*>& mutants) {
    list(mutants);
    std::vector<Trial> trials;
    std::vector<const Mutant*> rebuilt;
    project_.store.in_one_step([&] {
      project_.store.save_findings(world_, findings_, orders_.append);
      for (const Mutant* mutant : mutants) sort_out(*mutant, trials, rebuilt);
    });

    progress::begin("testing mutants", trials.size());
    run_switched(trials, bench_, project_.crew, ledger_);
    run_rebuilt(std::move(rebuilt));
    progress::end();
    return std::move(findings_);
  }

 private:
  void list(const std::vector<const Mutant*>& mutants) {
    findings_.baseline = project_.unmutated.baseline();
    findings_.mutants.reserve(mutants.size());
    for (const Mutant* mutant : mutants) {
      positions_[mutant] = findings_.mutants.size();
      findings_.mutants.push_back(
          {*mutant, {}, coverage_of(*mutant, project_.schemata, project_.reach, project_.scan)});
      keep_source(*mutant, mutant->id.file);
      for (const Edit& edit : mutant->edits) keep_source(*mutant, edit.file);
    }
  }

  void keep_source(const Mutant& mutant, const std::string& name) {
    if (findings_.sources.contains(name)) return;
    const auto file = project_.scan.inventory.files.find(name);
    if (file == project_.scan.inventory.files.end()) {
      throw Error(Exit::usage, fmt::format("the mutant {} edits {}, which is no product file",
                                           to_string(mutant.id), name));
    }
    findings_.sources[name] = file->second.content;
  }

  void sort_out(const Mutant& mutant, std::vector<Trial>& trials,
                std::vector<const Mutant*>& rebuilt) {
    if (const auto stored = project_.store.verdict(world_, mutant, orders_.depth)) {
      return announce(mutant, *stored);
    }
    const std::optional<Switch> on = project_.schemata.switch_of(mutant);
    std::optional<Verdict> verdict = known_verdict(mutant);
    if (!verdict && !on) return rebuilt.push_back(&mutant);
    if (!verdict) {
      std::vector<std::size_t> tests = project_.reach.differing_tests(*on);
      if (!tests.empty()) {
        const std::string killer = tests.size() > 1 ? project_.store.old_killer(mutant) : "";
        return trials.push_back({&mutant, *on, running_order(std::move(tests), bench_, killer),
                                 sets_a_static(mutant, findings_.sources.at(mutant.id.file))});
      }
      verdict = {.status = project_.reach.reached(*on) ? Status::survived : Status::no_coverage,
                 .complete = true};
    }
    project_.store.save_verdict(world_, mutant, *verdict, Depth::matrix, "", "");
    announce(mutant, *verdict);
  }

  void run_rebuilt(std::vector<const Mutant*> mutants) {
    if (mutants.empty() || ledger_.out_of_time()) return;
    // The costliest first, so that no core idles at the end; but short of time, the cheapest.
    std::ranges::stable_sort(mutants, {}, [&](const Mutant* mutant) {
      const double cost = findings_.mutants[positions_.at(mutant)].coverage.cost;
      return orders_.deadline ? cost : -cost;
    });
    const unsigned jobs = project_.settings.jobs;
    const std::size_t at_once =
        project_.crew.isolated() ? std::min<std::size_t>(jobs, mutants.size()) : 1;
    Rebuilder rebuilder(project_.workspace, project_.copy, project_.build, project_.scan,
                        project_.schemata, orders_.plain, jobs / at_once);
    rebuilder.precompile_for(mutants, jobs);
    progress::begin("rebuilding mutants", mutants.size());

    project_.crew.share(mutants.size(), [&](Worker& worker, std::size_t index) {
      if (ledger_.out_of_time()) return;
      rebuilder.judge(worker, *mutants[index], bench_, ledger_);
      ledger_.control(worker, false);
    });
    if (!ledger_.has_open_controls()) return;
    project_.crew.each(jobs, [&](Worker& worker) { ledger_.control(worker, true); });
  }

  void record(const Mutant& mutant, const Verdict& verdict, const std::string& output) {
    const std::string killer =
        verdict.failures.empty()
            ? ""
            : bench_.tests()[bench_.test_of_case(verdict.failures[0].test_case)].name;
    project_.store.save_verdict(world_, mutant, verdict,
                                verdict.complete ? Depth::matrix : orders_.depth, killer, output);
    Verdict& earlier = findings_.mutants[positions_.at(&mutant)].verdict;
    if (earlier.status == Status::pending) {
      announce(mutant, verdict);
      return progress::advance(1, fmt::format("{} survived", survivors_));
    }
    earlier = verdict;
    if (verdict.status == Status::survived) return;
    --survivors_;
    progress::note(fmt::format("note: {} is noticed after all, by a later case of {}",
                               to_string(mutant.id), killer));
  }

  void announce(const Mutant& mutant, const Verdict& verdict) {
    Finding& finding = findings_.mutants[positions_.at(&mutant)];
    finding.verdict = verdict;
    survivors_ += verdict.status == Status::survived ? 1 : 0;
    if (orders_.on_verdict) orders_.on_verdict(finding);
  }

  const Prepared& project_;
  const Orders& orders_;
  std::string world_;
  Bench bench_;
  Ledger ledger_;
  Findings findings_;
  std::unordered_map<const Mutant*, std::size_t> positions_;
  std::size_t survivors_ = 0;
};

}  // namespace

Coverage coverage_of(const Mutant& mutant, const Schemata& schemata, const Reach& reach,
                     const Scan& scan) {
  if (mutant.known != Mutant::Known::nothing) return {};
  if (const std::optional<Switch> on = schemata.switch_of(mutant)) return reach.coverage(*on);
  const auto units = std::ranges::count_if(scan.units, [&](const Unit& unit) {
    return unit.files.contains(mutant.id.file) &&
           (mutant.changed_name.empty() || unit.names.contains(mutant.changed_name));
  });
  return {.cost = 1 + cost_of_a_unit * static_cast<double>(units)};
}

Findings judge_mutants(const Prepared& project, const std::vector<const Mutant*>& mutants,
                       const Orders& orders) {
  return Judge(project, orders).judge(mutants);
}

}  // namespace evomut
