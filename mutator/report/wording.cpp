#include "mutator/report/wording.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace evomut {
namespace {

/// 'a', 'b', 'c' and 4 more
std::string some_titles(const std::vector<std::uint32_t>& numbers,
                        const std::vector<ReportedCase>& cases, std::size_t most) {
  std::string text;
  for (std::size_t index = 0; index < std::min(most, numbers.size()); ++index) {
    text += fmt::format("{}'{}'", index == 0 ? "" : ", ", cases.at(numbers[index]).title);
  }
  return numbers.size() > most ? fmt::format("{} and {} more", text, numbers.size() - most) : text;
}

std::string score_sentence(const Report& report) {
  const Score& score = report.score;
  if (score.total() == 0) return "No mutants to run, so no score.";
  const std::string noticed =
      fmt::format("{} of {} noticed", score.noticed(), counted(score.scored(), "mutant"));
  if (report.record.biased) {
    return noticed +
           ". A search or single commands chose them, so this is not the project's "
           "score: `evomut test` gives that.";
  }
  std::string text = score.percent() ? fmt::format("Score: {} ({})", score.text(), noticed)
                                     : "No score, since no mutant counts toward it";
  if (!report.record.scope.empty()) text += ", for " + report.record.scope;
  if (report.record.shards > 1) {
    text += fmt::format(", in shard {}/{}", report.record.shard, report.record.shards);
  }
  if (const std::size_t pending = score.count(Status::pending); pending > 0) {
    text += fmt::format(
        "; {} pending, because the run ended early. The same command goes on "
        "from here",
        pending);
  }
  return text + ".";
}

std::string build_sentence(const Score& score) {
  std::string text =
      fmt::format("{} of {} had a build of their own", score.rebuilt(), score.total());
  if (const std::size_t invalid = score.count(Status::compile_error); invalid > 0) {
    text += fmt::format("; {} did not compile", invalid);
  }
  if (const std::size_t ignored = score.count(Status::ignored); ignored > 0) {
    text += fmt::format("; {} ignored, as equivalent or by a comment", ignored);
  }
  return text + ".";
}

void add_idle_cases(const std::vector<ReportedCase>& cases, std::vector<std::string>& sentences) {
  std::vector<std::uint32_t> idle;
  std::vector<std::uint32_t> redundant;
  for (std::uint32_t number = 0; number < cases.size(); ++number) {
    if (cases[number].flaky || cases[number].own_kills > 0) continue;
    (cases[number].kills == 0 ? idle : redundant).push_back(number);
  }
  const auto add = [&](std::string_view kind, const std::vector<std::uint32_t>& numbers) {
    if (numbers.empty()) return;
    sentences.push_back(fmt::format("Cases that kill {} ({} of {}): {}.", kind, numbers.size(),
                                    cases.size(), some_titles(numbers, cases, 10)));
  };
  add("nothing", idle);
  add("nothing of their own", redundant);
}

}  // namespace

std::string_view known_name(Mutant::Known known) {
  constexpr std::array names = {"", "invalid", "equivalent", "suppressed"};
  return names.at(static_cast<std::size_t>(known));
}

std::string change_with_remark(const Mutant& mutant) {
  return mutant.remark.empty() ? mutant.change : mutant.change + " (" + mutant.remark + ")";
}

std::string headline(const Finding& finding) {
  return (finding.verdict.status == Status::no_coverage ? "not reached: " : "survived: ") +
         change_with_remark(finding.mutant);
}

std::string reach(const Finding& finding, const std::vector<ReportedCase>& cases) {
  constexpr std::size_t named = 3;
  const Coverage& coverage = finding.coverage;
  if (coverage.reaching.empty()) return "";
  const std::string reached = "reached by " + counted(coverage.reaching.size(), "case");
  if (coverage.differing.empty()) {
    return fmt::format("{}, but its value never differed: {}", reached,
                       some_titles(coverage.reaching, cases, named));
  }
  // Without operands the probe run compares no values, and counts every reach as a difference.
  const bool compared = finding.mutant.site && !finding.mutant.site->operands.empty();
  if (!compared) return reached + ": " + some_titles(coverage.reaching, cases, named);
  return fmt::format("{}; its value differed, unnoticed, in {}: {}", reached,
                     coverage.differing.size(), some_titles(coverage.differing, cases, named));
}

std::vector<std::vector<std::string>> score_table(const Report& report) {
  std::vector<std::vector<std::string>> rows = {
      {"file", "mutants", "killed", "timeout", "survived", "unreached", "score"}};
  const auto add = [&](const std::string& name, const Score& score) {
    rows.push_back({name, std::to_string(score.total())});
    for (const Status status :
         {Status::killed, Status::timeout, Status::survived, Status::no_coverage}) {
      rows.back().push_back(std::to_string(score.count(status)));
    }
    rows.back().push_back(score.text());
  };
  for (const auto& [file, score] : report.file_scores) add(file, score);
  if (report.file_scores.size() > 1) add("total", report.score);
  if (report.record.biased) {
    for (auto& row : rows) row.pop_back();
  }
  return rows;
}

std::vector<std::string> conclusions(const Report& report) {
  std::vector<std::string> sentences = {score_sentence(report)};
  if (report.score.total() == 0) return sentences;
  sentences.push_back(build_sentence(report.score));
  if (report.record.matrix && report.score.count(Status::pending) == 0) {
    add_idle_cases(report.cases, sentences);
  }
  return sentences;
}

}  // namespace evomut
