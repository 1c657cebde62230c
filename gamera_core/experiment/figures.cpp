#include "gamera_core/experiment/figures.h"

#include <fmt/format.h>

#include <array>

#include "gamera_core/statistics.h"

namespace evomut::gamera {
namespace {

using Cells = std::vector<std::string>;

struct Measure {
  const char* name;
  const char* title;
  double Effort::* value;
};

constexpr std::array<Measure, 2> kMeasures = {
    {{"mutants_percent", "Mutants generated, as % of all, to find a share of the strong",
      &Effort::mutants_percent},
     {"seconds", "Test time, in seconds, to find a share of the strong", &Effort::seconds}}};

/// How one strategy did, at one target, by one measure. A figure that does not exist is NaN.
struct Line {
  Summary summary{NAN, NAN, NAN, NAN, NAN};
  double p = NAN;
  double a12 = NAN;
  double gap_closed = NAN;
};

/// Empty unless every seed reached the target: the others alone would flatter the strategy.
std::vector<double> sample_of(const Trials& trials, const Replayer& replayer, double target,
                              const Measure& measure) {
  std::vector<double> sample;
  for (const Course& course : trials.courses) {
    const std::optional<Effort> effort = replayer.effort_for(course, target);
    if (!effort) return {};
    sample.push_back((*effort).*measure.value);
  }
  return sample;
}

Line line_of(const std::vector<double>& sample, const std::vector<double>& random, double perfect) {
  if (sample.empty()) return {};
  Line line{.summary = summarise(sample)};
  if (random.empty()) return line;
  line.p = mann_whitney_p(sample, random);
  line.a12 = a12(random, sample);
  const double chance = summarise(random).mean;
  if (chance > perfect) line.gap_closed = 100 * (chance - line.summary.mean) / (chance - perfect);
  return line;
}

std::string rounded(double value, int decimals) {
  return std::isnan(value) ? "" : fmt::format("{:.{}f}", value, decimals);
}

std::string significant(double value, int digits) {
  return std::isnan(value) ? "" : fmt::format("{:.{}g}", value, digits);
}

Cells with_summary(Cells cells, const Summary& summary, int decimals) {
  for (const double value : {summary.mean, summary.median, summary.min, summary.max, summary.sd}) {
    cells.push_back(rounded(value, decimals));
  }
  return cells;
}

void add_seeds(Table& table, const Trials& trials, const Replayer& replayer,
               const std::vector<double>& targets, std::uint64_t seed) {
  for (const Course& course : trials.courses) {
    for (const double target : targets) {
      const Effort effort = replayer.effort_for(course, target).value_or(Effort{NAN, NAN});
      table.rows.push_back({trials.strategy, fmt::to_string(seed), significant(target, 6),
                            rounded(effort.mutants_percent, 6), rounded(effort.seconds, 6)});
    }
    ++seed;
  }
}

void add_curve(Table& table, const Trials& trials, std::size_t strong) {
  for (int percent = 0; percent <= 100; ++percent) {
    std::vector<double> sample;
    for (const Course& course : trials.courses) {
      const auto later = std::ranges::upper_bound(course, percent, {}, &Effort::mutants_percent);
      sample.push_back(100.0 * (later - course.begin()) / strong);
    }
    const Summary found = summarise(sample);
    table.rows.push_back({trials.strategy, fmt::to_string(percent), rounded(found.mean, 3),
                          rounded(found.min, 3), rounded(found.max, 3)});
  }
}

}  // namespace

Figures::Figures(const Matrix& matrix, const Replayer& replayer, const std::vector<Trials>& trials,
                 const std::vector<double>& targets, std::uint64_t first_seed)
    : subject{"The subject",
              {{"mutants", "valid", "strong", "cases"},
               {fmt::to_string(matrix.results.size()), fmt::to_string(replayer.valid()),
                fmt::to_string(replayer.strong()), fmt::to_string(matrix.subject.cases)}}},
      summary{"summary", {{"strategy", "target", "measure", "mean", "median", "min", "max", "sd"}}},
      comparison{"comparison",
                 {{"strategy", "target", "measure", "perfect", "p", "a12", "gap_closed"}}},
      seeds{"seeds", {{"strategy", "seed", "target", "mutants_percent", "seconds"}}},
      curves{"curves", {{"strategy", "mutants_percent", "mean", "min", "max"}}} {
  const Trials perfect{"perfect", {replayer.perfect_course()}};
  const auto random = std::ranges::find(trials, "random", &Trials::strategy);
  readable.push_back(subject);
  for (const Measure& measure : kMeasures) {
    Table& table = readable.emplace_back(Table{
        measure.title,
        {{"strategy", "target", "mean", "median", "min", "max", "sd", "p", "A12", "gap closed"}}});
    for (const double target : targets) {
      const std::string name = significant(target, 6);
      const double best = sample_of(perfect, replayer, target, measure).front();
      for (const Trials& each : trials) {
        const bool compared = random != trials.end() && &each != &*random;
        const Line line = line_of(
            sample_of(each, replayer, target, measure),
            compared ? sample_of(*random, replayer, target, measure) : std::vector<double>(), best);
        summary.rows.push_back(with_summary({each.strategy, name, measure.name}, line.summary, 6));
        comparison.rows.push_back({each.strategy, name, measure.name, rounded(best, 6),
                                   significant(line.p, 10), rounded(line.a12, 6),
                                   rounded(line.gap_closed, 3)});
        Cells& row =
            table.rows.emplace_back(with_summary({each.strategy, name + "%"}, line.summary, 2));
        row.insert(
            row.end(),
            {significant(line.p, 2), rounded(line.a12, 2),
             std::isnan(line.gap_closed) ? "" : fmt::format("{}%", std::lround(line.gap_closed))});
      }
      table.rows.push_back(
          {perfect.strategy, name + "%", rounded(best, 2), "", "", "", "", "", "", ""});
    }
  }
  for (const Trials& each : trials) {
    add_seeds(seeds, each, replayer, targets, first_seed);
    add_curve(curves, each, replayer.strong());
  }
  add_curve(curves, perfect, replayer.strong());
}

}  // namespace evomut::gamera
