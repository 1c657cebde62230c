#include "mutator/report/formats.h"

#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "common/csv.h"
#include "tests/report/sample.h"
#include "tests/support/scratch.h"

namespace evomut {
namespace {

using nlohmann::json;
using Words = std::vector<std::string>;

struct Sample {
  Findings findings = testing::sample_findings();
  Report report{findings, {.facts = {{"seed", "7"}}, .matrix = true}, "/my project"};
};

Words column(const fs::path& file, std::string_view name) {
  const std::string text = read_file(file);
  Words cells;
  for (CsvReader reader(text, file); reader.next();) cells.push_back(reader.text(name));
  return cells;
}

TEST_CASE_FIXTURE(Sample,
                  "JSON leaves out invalid variants, and counts columns as a browser does") {
  const json file = json::parse(json_report(report))["files"][testing::sample_file];
  CHECK(file["source"].get<std::string>().starts_with("// </script>"));
  REQUIRE(file["mutants"].size() == 8);
  const json& first = file["mutants"][0];
  CHECK(first["id"] == "ROR:1:1:src/déjà vu.cpp");
  CHECK(first["status"] == "Survived");
  CHECK(first["replacement"] == "a <= b");
  CHECK(first["location"].dump() ==
        R"({"end":{"column":23,"line":3},"start":{"column":18,"line":3}})");
  CHECK(first["coveredBy"].dump() == R"(["1","2"])");
  CHECK(file["mutants"][3]["killedBy"].dump() == R"(["1"])");
  CHECK(file["mutants"][4]["statusReason"] == "a\x1bÿ");
}

TEST_CASE_FIXTURE(Sample, "SARIF holds the unnoticed mutants") {
  const json results = json::parse(sarif_report(report))["runs"][0]["results"];
  REQUIRE(results.size() == 4);
  CHECK(results[0]["partialFingerprints"]["evomut/v1"] == "ROR1");
  CHECK(results[0]["locations"][0]["physicalLocation"]["artifactLocation"]["uri"] ==
        "src/d%C3%A9j%C3%A0%20vu.cpp");
}

TEST_CASE_FIXTURE(Sample, "Markdown keeps code and names as text") {
  const std::string text = markdown_report(report);
  CHECK(text.find('<') == std::string::npos);
  CHECK(text.find("| src/déjà vu.cpp:6 | not reached: replace + with \\* |") != std::string::npos);
}

TEST_CASE_FIXTURE(Sample, "the matrix tells outcomes apart, and holds every variant") {
  const testing::Scratch out;
  write_matrix(report, out.path());
  CHECK(column(out.path() / "matrix.csv", "case1") ==
        Words{"unreached", "unreached", "", "", "pass", "pass", "fail", "timeout", ""});
  CHECK(column(out.path() / "matrix.csv", "case2")[7] == "notrun");
  CHECK(column(out.path() / "mutants.csv", "known")[3] == "invalid");
  CHECK(column(out.path() / "mutants.csv", "reaching")[4] == "1 2");
  CHECK(column(out.path() / "cases.csv", "kills") == Words{"2", "1", "0"});
  CHECK(column(out.path() / "cases.csv", "own_kills") == Words{"1", "0", "0"});
  CHECK(read_file(out.path() / "cases.csv").find(R"("'=1+1,""x""")") != std::string::npos);
  CHECK(column(out.path() / "run.csv", "key") == Words{"root", "probe_seconds", "seed"});
}

TEST_CASE("a run without mutants has reports too") {
  const Findings none;
  const Report report(none, {}, "/");
  CHECK(json::parse(json_report(report))["files"] == json::object());
  CHECK(json::parse(json_report(report))["testFiles"] == json::object());
  CHECK(json::parse(sarif_report(report))["runs"][0]["results"] == json::array());
}

TEST_CASE_FIXTURE(Sample, "the sample reports are left for the schemas and the browser") {
  const fs::path out = EVOMUT_BINARY_DIR "/sample-reports";
  write_reports(report, out);
  CHECK(read_file(out / "report.html").find("<script>hacked") == std::string::npos);
}

}  // namespace
}  // namespace evomut
