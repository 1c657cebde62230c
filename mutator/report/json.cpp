#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "common/command_line.h"
#include "common/utf8.h"
#include "mutator/report/formats.h"
#include "mutator/report/wording.h"

namespace evomut {
namespace {

using Json = nlohmann::ordered_json;

/// How many cases a mutant may list, so that a browser can still load the whole.
std::size_t most_cases_listed(const Report& report) {
  constexpr std::size_t budget = 2'000'000;
  std::size_t total = 0;
  for (const Finding* finding : report.mutants) {
    total += finding->coverage.reaching.size() + finding->verdict.failures.size();
  }
  return total <= budget ? budget : std::max<std::size_t>(1, budget / 2 / report.mutants.size());
}

std::string case_id(std::size_t number) { return std::to_string(number + 1); }

Json case_ids(const std::vector<std::uint32_t>& numbers, std::size_t most) {
  Json ids = Json::array();
  for (std::size_t index = 0; index < std::min(most, numbers.size()); ++index) {
    ids.push_back(case_id(numbers[index]));
  }
  return ids;
}

Json position(const Source& source, std::uint32_t offset) {
  const Position place = source.viewer_position(offset);
  return {{"line", place.line}, {"column", place.column}};
}

/// What the mutant's span becomes. Empty if all its edits lie elsewhere.
std::optional<std::string> replacement(const Mutant& mutant, const Source& source) {
  std::vector<Edit> inside;
  std::ranges::copy_if(mutant.edits, std::back_inserter(inside), [&](const Edit& edit) {
    return edit.file == mutant.id.file && mutant.span.contains(edit.span);
  });
  if (inside.empty()) return std::nullopt;
  return source.edited_text(mutant.span, inside);
}

std::string status_reason(const Finding& finding, const Report& report) {
  if (!finding.verdict.reason.empty()) return finding.verdict.reason;
  return finding.verdict.status == Status::survived ? reach(finding, report.cases) : "";
}

Json mutant_json(const Finding& finding, const Report& report, std::size_t most_cases) {
  const auto& [mutant, verdict, coverage] = finding;
  const Source& source = report.sources.at(mutant.id.file);
  const std::string id = as_utf8(to_string(mutant.id));
  // The description repeats the ID, which the viewer would not show otherwise.
  Json json = {{"id", id},
               {"mutatorName", mutant.id.op},
               {"status", status_name(verdict.status)},
               {"location",
                {{"start", position(source, mutant.span.begin)},
                 {"end", position(source, mutant.span.end)}}},
               {"description", as_utf8(change_with_remark(mutant)) + " [" + id + "]"}};
  if (const auto text = replacement(mutant, source)) json["replacement"] = as_utf8(*text);
  if (const std::string reason = status_reason(finding, report); !reason.empty()) {
    json["statusReason"] = as_utf8(reason);
  }
  if (const auto killers = killers_of(verdict); !killers.empty()) {
    json["killedBy"] = case_ids(killers, most_cases);
  }
  if (coverage.probed) json["coveredBy"] = case_ids(coverage.reaching, most_cases);
  json["fingerprint"] = mutant.fingerprint;
  json["rebuilt"] = verdict.rebuilt;
  return json;
}

Json test_files(const Report& report) {
  std::map<std::string, Json> files;
  for (std::size_t number = 0; number < report.cases.size(); ++number) {
    const ReportedCase& each = report.cases[number];
    files[as_utf8(each.test)]["tests"].push_back(
        {{"id", case_id(number)}, {"name", as_utf8(each.title)}});
  }
  return files;
}

Json head(const Report& report) {
  Json config = report.record.facts;
  config["summary"] = as_utf8(conclusions(report).front());
  return {{"schemaVersion", "2"},
          {"thresholds", {{"high", 80}, {"low", 60}}},
          {"projectRoot", as_utf8(report.root.string())},
          {"framework", {{"name", "evomut"}, {"version", version()}}},
          {"config", config},
          {"testFiles", test_files(report)}};
}

}  // namespace

// One mutant at a time becomes text: as a tree, 100,000 of them would take gigabytes.
std::string json_report(const Report& report) {
  const std::size_t most_cases = most_cases_listed(report);
  std::string text = head(report).dump();
  text.back() = ',';
  text += "\n\"files\":{";
  auto finding = report.mutants.begin();
  for (const auto& [file, score] : report.file_scores) {
    text += fmt::format("{}\n{}:{{\"language\":\"cpp\",\"source\":{},\"mutants\":[",
                        finding == report.mutants.begin() ? "" : ",", Json(as_utf8(file)).dump(),
                        Json(as_utf8(without_bom(report.sources.at(file).content()))).dump());
    for (std::size_t index = 0; index < score.total(); ++index) {
      text += (index == 0 ? "\n" : ",\n") + mutant_json(**finding++, report, most_cases).dump();
    }
    text += "]}";
  }
  return text += "}}\n";
}

}  // namespace evomut
