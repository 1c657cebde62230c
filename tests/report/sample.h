#pragma once

#include <string>

#include "mutator/report/report.h"

namespace evomut::testing {

inline const std::string sample_file = "src/déjà vu.cpp";

/// With a BOM, CRLF, a Latin-1 byte, a character of two UTF-16 units, and markup.
inline const std::string sample_source =
    "\xEF\xBB\xBF// </script><script>hacked = 1</script> caf\xE9 <!--\r\n"
    "bool less(int a, int b) {\r\n"
    "\t/* 🙂 */ return a < b;\r\n"
    "}\r\n"
    "int unused(int c, int d) {\r\n"
    "  return c + d;\r\n"
    "}\r\n";

/// Replaces the operator of the expression `code`.
inline Finding sample_finding(MutantId id, const std::string& code, const std::string& text,
                              Verdict verdict, Coverage coverage) {
  const auto begin = static_cast<std::uint32_t>(sample_source.find(code));
  const Source source(sample_source);
  const int line = source.line_at(begin);
  id.file = sample_file;
  return {{.id = id,
           .edits = {{sample_file, {begin + 2, begin + 3}, text}},
           .span = {begin, begin + 5},
           .start = {line, static_cast<int>(begin - source.span_of(line).begin) + 1},
           .change = "replace " + code.substr(2, 1) + " with " + text,
           .function = id.op == "ROR" ? "less" : "unused",
           .fingerprint = id.op + std::to_string(id.attribute),
           .site = Site{.operands = {Operand{}}}},
          std::move(verdict),
          std::move(coverage)};
}

/// The result of a matrix, with each kind of verdict.
inline Findings sample_findings() {
  const Coverage same{.probed = true, .reaching = {0, 1}};
  const Coverage differs{.probed = true, .reaching = {0, 1}, .differing = {1}};
  const Coverage unreached{.probed = true};
  Findings findings{
      .sources = {{sample_file, sample_source}},
      .baseline = {.tests = {{.name = "unit",
                              .cases = {{.name = "orders"},
                                        {.name = "=1+1,\"x\""},
                                        {.name = "<img src=x onerror=hacked=1>"}}}}},
      .mutants = {
          sample_finding({"ARB", 1, 1}, "c + d", "-", {Status::no_coverage}, unreached),
          sample_finding({"ARB", 1, 2}, "c + d", "*", {Status::no_coverage}, unreached),
          sample_finding({"ARB", 1, 3}, "c + d", "/", {Status::pending}, unreached),
          sample_finding({"ARB", 1, 4}, "c + d", "%", {Status::compile_error}, {}),
          sample_finding({"ROR", 1, 1}, "a < b", "<=", {Status::survived}, differs),
          sample_finding({"ROR", 1, 2}, "a < b", "!=", {Status::survived}, same),
          sample_finding({"ROR", 1, 3}, "a < b", ">",
                         {.status = Status::killed, .failures = {{0}, {1}}, .rebuilt = true}, {}),
          sample_finding({"ROR", 1, 4}, "a < b", ">=",
                         {.status = Status::timeout,
                          .failures = {{0, Outcome::timed_out}, {1, Outcome::not_run}}},
                         differs),
          sample_finding({"ROR", 1, 5}, "a < b", "==", {Status::ignored, "a\x1b\xFF"}, {}),
      }};
  findings.mutants[3].mutant.known = Mutant::Known::invalid;
  findings.mutants[8].mutant.known = Mutant::Known::suppressed;
  return findings;
}

}  // namespace evomut::testing
