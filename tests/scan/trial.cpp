#include "tests/scan/trial.h"

#include <doctest/doctest.h>
#include <fmt/core.h>

#include <sstream>

#include "common/process.h"
#include "mutator/scan/lines.h"
#include "tests/support/scratch.h"

namespace evomut::testing {
namespace {

constexpr const char* kPrelude = R"(
#include <stdio.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
bool switch_on = true, switch_off = false;
void report(long (*observe)()) {
  if (fork() == 0) {
    rlimit no_core = {0, 0};
    itimerval patience = {{0, 0}, {0, 30000}};
    setrlimit(RLIMIT_CORE, &no_core);
    setitimer(ITIMER_VIRTUAL, &patience, nullptr);
    dprintf(1, "%ld\n", observe());
    _exit(0);
  }
  int status = 0;
  wait(&status);
  if (status != 0) dprintf(1, "died\n");
}
)";

std::string joined(const std::vector<std::string>& sources) {
  std::string program = kPrelude;
  std::istringstream lines(sources.at(0));
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("#include <")) program += line + '\n';
  }
  for (std::size_t index = 0; index < sources.size(); ++index) {
    program += fmt::format("namespace variant{0} {{\n#line 1 \"variant{0}.cpp\"\n{1}\n}}\n", index,
                           sources[index]);
  }
  return program;
}

Finished compile(const std::string& program, const std::string& goal) {
  return run({.words = {"c++", "-std=c++17", "-x", "c++", "-", goal}, .input = program});
}

}  // namespace

std::vector<std::string> outcomes(const std::vector<std::string>& sources) {
  std::string program = joined(sources) + "int main() {\n";
  for (std::size_t index = 0; index < sources.size(); ++index) {
    program += fmt::format("report([]() -> long {{ return variant{}::observe(); }});\n", index);
  }
  const Scratch scratch;
  const std::string executable = scratch.path() / "trial";
  const Finished compiled = compile(program + "}\n", "-o" + executable);
  if (compiled.status != 0) {
    const std::size_t error = compiled.err.find("error");
    FAIL(compiled.err.substr(compiled.err.rfind('\n', error) + 1, 1000));
  }

  std::vector<std::string> results;
  std::istringstream lines(run({.words = {executable}}).out);
  for (std::string line; std::getline(lines, line);) results.push_back(line);
  REQUIRE(results.size() == sources.size());
  return results;
}

std::vector<bool> rejected(const std::vector<std::string>& sources) {
  if (sources.empty()) return {};
  std::vector<bool> results(sources.size());
  std::istringstream lines(compile(joined(sources), "-fsyntax-only").err);
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("variant") && (line.find(" error: ") != std::string::npos ||
                                        line.find("required from here") != std::string::npos)) {
      results.at(std::stoul(line.substr(std::string_view("variant").size()))) = true;
    }
  }
  return results;
}

std::string switched(const std::string& content, const Mutant& mutant, bool on) {
  const Site& site = *mutant.site;
  const std::string& file = mutant.id.file;
  std::string bindings;
  std::vector<Edit> names;
  for (const Operand& operand : site.operands) {
    names.push_back({file, operand.span, fmt::format(" operand{} ", names.size())});
    bindings += fmt::format("auto{}= {}({}); ", names.back().text, operand.promote ? "+" : "",
                            text_of(content, operand.span));
  }
  const auto copy = [&](std::vector<Edit> edits) {
    edits.insert(edits.end(), names.begin(), names.end());
    return apply_edits(file, content.substr(0, site.span.end), edits).substr(site.span.begin);
  };

  std::string condition = on ? "::switch_on" : "::switch_off";
  if (site.in_constexpr) condition.insert(0, "!__builtin_is_constant_evaluated() && ");
  const char* conversion = site.kind == Site::Kind::discarded   ? "(void)"
                           : site.kind == Site::Kind::condition ? "static_cast<bool>"
                                                                : "";
  std::string text = site.kind == Site::Kind::statement
                         ? fmt::format("{{ if ({}) {{ {} }} else {{ {} }} }}", condition,
                                       copy(mutant.edits), copy({}))
                         : fmt::format("({0} ? {1}({2}) : {1}({3}))", condition, conversion,
                                       copy(mutant.edits), copy({}));
  if (!bindings.empty()) text = "({ " + bindings + text + "; })";
  return apply_edits(file, content, std::vector<Edit>{{file, site.span, text}});
}

}  // namespace evomut::testing
