#include <fmt/format.h>

#include <cctype>
#include <nlohmann/json.hpp>

#include "common/command_line.h"
#include "common/utf8.h"
#include "mutator/mutant/catalogue.h"
#include "mutator/report/formats.h"
#include "mutator/report/wording.h"

namespace evomut {
namespace {

using Json = nlohmann::ordered_json;

std::string uri_of(std::string_view path) {
  std::string uri;
  for (const char letter : path) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool safe =
        std::isalnum(byte) != 0 || std::string_view("/-._~").find(letter) != std::string_view::npos;
    uri += safe ? std::string(1, letter) : fmt::format("%{:02X}", byte);
  }
  return uri;
}

/// In a SARIF message, {0} is a placeholder and [a](b) a link.
Json message(std::string_view text) {
  std::string escaped;
  for (const char letter : as_utf8(text)) {
    if (letter == '{' || letter == '}') escaped += letter;
    if (letter == '(' && escaped.ends_with(']')) escaped += ' ';
    escaped += letter;
  }
  return {{"text", escaped}};
}

Json rules() {
  Json list = Json::array();
  for (const OperatorInfo& info : catalogue()) {
    list.push_back({{"id", info.code},
                    {"shortDescription", message(fmt::format("No test notices: {}", info.summary))},
                    {"fullDescription", message(fmt::format("{}: {}", info.summary, info.example))},
                    {"help", message(fmt::format("Killed by: {}", info.killed_by))}});
  }
  return list;
}

Json result(const Finding& finding, const Report& report) {
  const Mutant& mutant = finding.mutant;
  const Source& source = report.sources.at(mutant.id.file);
  const Position start = source.viewer_position(mutant.span.begin);
  const Position end = source.viewer_position(mutant.span.end);
  const Json place = {
      {"artifactLocation", {{"uri", uri_of(mutant.id.file)}, {"uriBaseId", "ROOT"}}},
      {"region",
       {{"startLine", start.line},
        {"startColumn", start.column},
        {"endLine", end.line},
        {"endColumn", end.column}}}};
  const std::string reached = reach(finding, report.cases);
  return {
      {"ruleId", mutant.id.op},
      {"level", "warning"},
      {"message", message(fmt::format("{} [{}]{}{}", headline(finding), to_string(mutant.id),
                                      reached.empty() ? "" : "\n", reached))},
      {"locations", Json::array({{{"physicalLocation", place}}})},
      {"partialFingerprints", {{"evomut/v1", mutant.fingerprint}}},
      {"properties",
       {{"id", as_utf8(to_string(mutant.id))}, {"status", status_name(finding.verdict.status)}}}};
}

}  // namespace

std::string sarif_report(const Report& report) {
  const Json run = {
      {"tool", {{"driver", {{"name", "evomut"}, {"version", version()}, {"rules", rules()}}}}},
      {"originalUriBaseIds",
       {{"ROOT", {{"uri", "file://" + uri_of((report.root / "").string())}}}}},
      {"columnKind", "utf16CodeUnits"},
      {"properties", report.record.facts}};
  std::string text = R"({"$schema":"https://json.schemastore.org/sarif-2.1.0.json",)"
                     R"("version":"2.1.0","runs":[)" +
                     run.dump();
  text.back() = ',';
  text += "\n\"results\":[";
  for (const Finding* finding : report.mutants) {
    if (!is_unnoticed(finding->verdict.status)) continue;
    text += (text.ends_with('[') ? "\n" : ",\n") + result(*finding, report).dump();
  }
  return text += "]}]}\n";
}

}  // namespace evomut
