#include <fmt/format.h>

#include <sstream>

#include "common/parallel.h"
#include "common/progress.h"
#include "common/quantity.h"
#include "gamera_core/backend/session.h"
#include "gamera_core/cli/options.h"
#include "gamera_core/cli/verbs.h"
#include "gamera_core/experiment/page.h"

namespace evomut::gamera {
namespace {

struct Design {
  std::size_t seeds = 30;
  std::vector<double> targets = {75, 90};
  std::vector<std::string> strategies = {"gamera", "random", "guided"};
  std::string from;
};

/// The distinct items of a list with commas.
template <class Parse>
auto parse_list(const std::string& text, const Parse& parse) {
  std::vector<decltype(parse(text))> items;
  std::istringstream stream(text);
  for (std::string word; std::getline(stream >> std::ws, word, ',');) {
    word.erase(word.find_last_not_of(' ') + 1);
    if (auto item = parse(word); std::ranges::count(items, item) == 0) items.push_back(item);
  }
  if (items.empty()) throw Error(Exit::usage, "the list is empty");
  return items;
}

double parse_target(const std::string& text) {
  const double percent = parse_percent(text);
  if (percent == 0) throw Error(Exit::usage, "a target must be above 0");
  return percent;
}

void declare(CommandLine& line, Design& design) {
  constexpr int most_seeds = 10'000;
  line.option("--seeds", "N", "How many seeds, counting up from --seed. Default: 30.",
              [&](const std::string& text) { design.seeds = parse_integer(text, 1, most_seeds); });
  line.option("--targets", "LIST", "The percentages of the strong mutants to find. Default: 75,90.",
              [&](const std::string& text) { design.targets = parse_list(text, parse_target); });
  line.option(
      "--strategies", "LIST", "Default: gamera,random,guided.",
      [&](const std::string& text) { design.strategies = parse_list(text, strategy_named); });
  line.option("--strategy", "NAME", "Just this one.",
              [&](const std::string& text) { design.strategies = {strategy_named(text)}; });
  line.option("--from", "DIR", "Run nothing: take the output folder of `evomut test --matrix`.",
              design.from);
}

Matrix matrix_for(const Design& design, const Options& options) {
  if (!design.from.empty()) return load_matrix(design.from);
  Session session(options.backend, options.out);
  Matrix matrix{session.subject(), session.all_results()};
  session.finish();
  return matrix;
}

/// Also writes each strategy's history for the first seed.
std::vector<Trials> replay_all(const Matrix& matrix, const Replayer& replayer, const Design& design,
                               const Options& options) {
  std::vector<Trials> trials;
  trials.reserve(design.strategies.size());
  for (const std::string& name : design.strategies) {
    trials.push_back({name, std::vector<Course>(design.seeds)});
  }
  const auto replay = [&](std::size_t index) {
    Trials& each = trials[index % trials.size()];
    const std::size_t trial = index / trials.size();
    Parameters parameters = options.parameters;
    parameters.seed += trial;
    const auto strategy = strategies().at(each.strategy)(matrix.subject, parameters);
    const History history = replayer.replay(*strategy, options.stop);
    each.courses[trial] = replayer.course_of(history, *strategy);
    progress::advance();
    if (trial > 0) return;
    write_file(options.out / ("history-" + each.strategy + ".csv"),
               history_header() + history_rows(matrix.subject, history.entries()));
  };
  progress::begin("replaying searches", trials.size() * design.seeds);
  parallel_for(trials.size() * design.seeds, usable_cores(), replay);
  progress::end();
  return trials;
}

Facts record_of(const Design& design, const Options& options, const Matrix& matrix) {
  Facts facts = facts_of(options);
  if (!design.from.empty()) {
    for (const char* unused : {"backend", "program", "suite"}) facts.erase(unused);
  }
  facts.insert(matrix.facts.begin(), matrix.facts.end());
  facts["seeds"] = fmt::to_string(design.seeds);
  facts["targets"] = fmt::to_string(fmt::join(design.targets, ","));
  facts["strategies"] = fmt::to_string(fmt::join(design.strategies, ","));
  return facts;
}

void write_figures(const Figures& figures, const Facts& facts, const fs::path& out) {
  write_file(out / "experiment.csv", to_csv(table_of(facts)));
  write_file(out / "subject.csv", to_csv(figures.subject));
  for (const Table* table :
       {&figures.summary, &figures.comparison, &figures.seeds, &figures.curves}) {
    write_file(out / (table->title + ".csv"), to_csv(*table));
  }
  write_file(out / "report.html", experiment_page(figures, facts));
}

Exit run_experiment(CommandLine& line) {
  Design design;
  declare(line, design);
  const Options options = parse_options(line, "experiment");
  // Our report.html would take the place of that one.
  if (fs::exists(options.out / "report.json")) {
    throw Error(Exit::usage,
                options.out.string() +
                    " holds the reports of `evomut test`. Name another folder with --out");
  }

  const Matrix matrix = matrix_for(design, options);
  const Replayer replayer(matrix);
  if (replayer.strong() == 0) {
    throw Error(Exit::failure,
                fmt::format("none of the {} mutants is strong, so a search has nothing "
                            "to find. Choose more operators or files",
                            matrix.results.size()));
  }
  const Figures figures(matrix, replayer, replay_all(matrix, replayer, design, options),
                        design.targets, options.parameters.seed);

  write_figures(figures, record_of(design, options, matrix), options.out);
  for (const Table& table : figures.readable) progress::print(to_text(table));
  progress::print(
      "p (Mann-Whitney) and A12 (the chance of needing less) compare with random. The gap is the\n"
      "one from random to the perfect order. A row is blank if a seed stopped before the "
      "target.\n");
  progress::note("The report is " + (options.out / "report.html").string());
  return Exit::done;
}

}  // namespace

const Verb verbs::experiment = {
    "experiment", "Run every mutant once, then compare the strategies over many seeds.",
    "evomut-gamera experiment . --fixed-attribute\n"
    "evomut test --matrix && evomut-gamera experiment --from evomut-out",
    run_experiment};

}  // namespace evomut::gamera
