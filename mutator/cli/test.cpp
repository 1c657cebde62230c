#include <chrono>

#include "common/progress.h"
#include "common/quantity.h"
#include "mutator/cli/choice.h"
#include "mutator/cli/conclude.h"
#include "mutator/cli/project_arguments.h"
#include "mutator/cli/slurm.h"
#include "mutator/cli/verbs.h"
#include "mutator/execute/campaign.h"
#include "mutator/report/terminal.h"

namespace evomut {
namespace {

Orders orders_from(const Settings& settings) {
  Orders orders{.depth = settings.matrix ? Depth::matrix : Depth::any_kill,
                .plain = settings.plain};
  if (!settings.max_time.empty()) {
    const std::chrono::duration<double> allowed(parse_duration(settings.max_time));
    orders.deadline = std::chrono::steady_clock::now() +
                      std::chrono::duration_cast<std::chrono::milliseconds>(allowed);
  }
  return orders;
}

/// Prints the survivors as they are found.
Findings judge_aloud(Campaign& campaign, const Choice& choice, const Settings& settings,
                     Orders orders) {
  if (choice.mutants.empty()) {
    campaign.store().save_findings("no mutants", {}, false);
    save_run_record(choice.record, settings.out);
    return {};
  }
  Sources sources;
  for (const auto& [file, product] : campaign.inventory().files) {
    sources.emplace(file, product.content);
  }
  Warnings warnings(terminal_for(settings.root), sources, choice.mutants);
  warnings.name_cases(cases_of(campaign.prepare(choice.mutants)));
  orders.on_verdict = [&](const Finding& finding) {
    if (const std::string text = warnings.add(finding); !text.empty()) progress::print(text);
  };
  // Before the first verdict, so that `evomut report` can show a run that was cut short.
  save_run_record(choice.record, settings.out);
  Findings findings = campaign.judge(choice.mutants, orders);
  progress::print(warnings.finish());
  return findings;
}

Exit run_test(CommandLine& line) {
  ProjectArguments arguments(line, "[PROJECT]");
  arguments.add_choice_flags();
  arguments.add_scan_flags();
  arguments.add_test_flags();
  arguments.add_gate_flag();
  Slurm slurm(line);
  line.parse();
  const Settings settings = arguments.settings();
  Orders orders = orders_from(settings);
  check_choice(settings);
  if (slurm.wanted()) {
    slurm.submit(settings);
    return Exit::done;
  }

  Campaign campaign(settings);
  const Choice choice = choose(settings, campaign.inventory());
  comment_on(choice, settings, campaign.inventory());
  const Findings findings = judge_aloud(campaign, choice, settings, std::move(orders));
  return conclude(Report(findings, choice.record, settings.root), settings);
}

}  // namespace

const Verb verbs::test = {
    .name = "test",
    .summary = "Run the mutants, print the survivors and the score, and write the reports.",
    .examples =
        "evomut test\n"
        "evomut test ~/code/app -D APP_TESTS=ON --files 'src/parser/**'\n"
        "evomut test --since origin/main --max-time 10m --fail-under 80\n"
        "evomut test --only ROR:12:3:src/queue.cpp",
    .run = run_test};

}  // namespace evomut
