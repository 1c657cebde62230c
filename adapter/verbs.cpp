#include "adapter/verbs.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>

#include "adapter/analysis.h"
#include "adapter/bpelunit.h"
#include "adapter/mutator.h"
#include "common/csv.h"
#include "common/files.h"
#include "common/progress.h"
#include "common/quantity.h"
#include "common/xml.h"

namespace evomut::adapter {
namespace {

constexpr std::string_view kProgramHelp =
    "The project that gives the code: a folder, or a settings file.";
constexpr std::string_view kSuiteHelp = "The project whose settings choose the tests.";
constexpr std::string_view kOriginalHelp = "What run printed for the unmutated program.";

Exit answer(std::string_view text) {
  progress::print(text);
  return Exit::done;
}

std::string parse_program(CommandLine& line) {
  std::string program;
  line.argument("PROGRAM", kProgramHelp, program);
  line.parse();
  return program;
}

Analysis last_analysis(const std::string& program) {
  return Analysis(ask({.verb = "analyze", .arguments = {program}, .options = {"--stored"}}));
}

/// Calls `take` with each <mutant> of a document, its operator and its folded location, in the
/// order of the three fields.
template <class Take>
void for_each_folded(const pugi::xml_document& tree, const Analysis& analysis, const Take& take) {
  std::map<std::array<int, 3>, pugi::xml_node> ordered;
  for (const pugi::xml_node mutant : tree.document_element().children("mutant")) {
    const Operator& op = analysis.find(xml::get(mutant, "operator"));
    const int location =
        op.fold.fold({xml::get(mutant, "file"), mutant.attribute("location").as_int()});
    ordered[{op.number, location, mutant.attribute("attribute").as_int()}] = mutant;
  }
  for (const auto& [fields, mutant] : ordered) {
    take(mutant, analysis.operators[fields[0] - 1], fields[1]);
  }
}

Exit analyze(CommandLine& line) {
  const Analysis analysis(ask({"analyze", {parse_program(line)}}));
  std::string text;
  for (const Operator& op : analysis.operators) {
    text += fmt::format("{} {} {}\n", op.code, op.fold.locations(), op.attributes);
  }
  return answer(text);
}

Exit apply(CommandLine& line) {
  std::string program;
  std::string name;
  std::int64_t location = 0;
  std::int64_t attribute = 0;
  const auto number = [](std::int64_t& target) {
    constexpr int least = std::numeric_limits<int>::min();  // The true range is told below.
    return [&target](const std::string& text) { target = parse_integer(text, least); };
  };
  line.argument("PROGRAM", kProgramHelp, program);
  line.argument("OPERATOR", "A code, in any case, or its line number in analyze.", name);
  line.argument("LOCATION", "From 1, across all files.", number(location));
  line.argument("ATTRIBUTE", "From 1.", number(attribute));
  line.parse();

  const auto exists = [&](const Operator& op) {
    return location >= 1 && location <= op.fold.locations() && attribute >= 1 &&
           attribute <= op.attributes;
  };
  const auto call_for = [&](const Operator& op, const std::vector<std::string>& options) {
    const FileLocation place = op.fold.unfold(static_cast<int>(location));
    return Call{.verb = "apply",
                .arguments = {program, op.code, std::to_string(place.location),
                              std::to_string(attribute), place.file},
                .options = options};
  };
  if (const auto stored = try_asking({.verb = "analyze",
                                      .arguments = {program},
                                      .options = {"--stored", "--operator", name}})) {
    const Operator op = Analysis(*stored).find(name);
    const auto mutant = exists(op) ? try_asking(call_for(op, {"--stored"})) : std::nullopt;
    if (mutant) return answer(*mutant);
  }

  // The sources may have changed since the last scan, and the numbering with them.
  const Operator op = Analysis(ask({"analyze", {program}})).find(name);
  if (exists(op)) return answer(ask(call_for(op, {})));
  const std::string range = op.fold.locations() == 0
                                ? "no locations"
                                : fmt::format("locations 1 to {} and attributes 1 to {}",
                                              op.fold.locations(), op.attributes);
  throw Error(Exit::usage, fmt::format("there is no mutant {0} {1} {2}: {0} has {3}", op.code,
                                       location, attribute, range));
}

Exit applyall(CommandLine& line) {
  const std::string program = parse_program(line);
  const auto written = parse_answer(ask({"applyall", {program}}), "written");
  std::string names;
  for_each_folded(written, last_analysis(program),
                  [&](pugi::xml_node mutant, const Operator& op, int location) {
                    const std::string name =
                        fmt::format("m{:02}-{:02}-{:02}.xml", op.number, location,
                                    mutant.attribute("attribute").as_int());
                    fs::rename(xml::get(mutant, "path"), name);
                    names += name + "\n";
                  });
  return answer(names);
}

Exit run(CommandLine& line) {
  std::string suite;
  std::string program;
  line.argument("SUITE", kSuiteHelp, suite);
  line.argument("PROGRAM", "A project, a mutant's file, or - for a mutant on stdin.", program);
  line.parse();
  const std::string input = program == "-" ? read_input(program) : "";
  return answer(to_bpelunit(ask({"run", {suite, program}, input}), suite));
}

std::string comparison_lines(const std::string& comparison, bool timed) {
  const auto tree = parse_answer(comparison, "comparison");
  std::string lines;
  for (const pugi::xml_node mutant : tree.document_element().children("mutant")) {
    lines += xml::get(mutant, "source") + " " + xml::content(mutant);
    lines += timed ? " " + xml::get(mutant, "seconds") + "\n" : "\n";
  }
  return lines;
}

Exit compare(CommandLine& line, const std::string& verb) {
  std::string suite;
  std::string program;
  std::string original;
  std::vector<std::string> mutants;
  bool timed = false;
  line.argument("SUITE", kSuiteHelp, suite);
  line.argument("PROGRAM", kProgramHelp, program);
  line.argument("ORIGINAL.xml", kOriginalHelp, original);
  line.argument("MUTANT...", "What apply printed, or - for stdin.", mutants);
  line.flag("--timed", "End each line with the seconds that the mutant's tests took.", timed);
  line.parse();

  const Handout results(from_bpelunit(read_input(original), original));
  Call call{verb, {suite, program, results.path()}};
  call.arguments.insert(call.arguments.end(), mutants.begin(), mutants.end());
  if (std::ranges::count(mutants, "-") > 0) call.input = read_input("-");
  return answer(comparison_lines(ask(call), timed));
}

Exit compareout(CommandLine& line) {
  std::string original;
  std::vector<std::string> others;
  line.argument("ORIGINAL.xml", kOriginalHelp, original);
  line.argument("OTHER.xml...", "What run printed for a mutant, or - for stdin.", others);
  line.parse();

  const Handout results(from_bpelunit(read_input(original), original));
  std::string lines;
  for (const std::string& other : others) {
    const std::string input = from_bpelunit(read_input(other), other);
    lines += comparison_lines(ask({"compareout", {results.path(), "-"}, input}), false);
  }
  return answer(lines);
}

Exit normalize(CommandLine& line) { return answer(ask({"normalize", {parse_program(line)}})); }

Exit hints(CommandLine& line) {
  std::string suite;
  std::string program;
  line.argument("SUITE", kSuiteHelp, suite);
  line.argument("PROGRAM", kProgramHelp, program);
  line.parse();

  const std::vector<std::string> columns = {"operator", "location",  "attribute", "file",  "line",
                                            "column",   "function",  "change",    "known", "probed",
                                            "reaching", "differing", "cost",      "id"};
  const auto tree = parse_answer(ask({"hints", {suite, program}}), "hints");
  std::string table = csv_row(columns);
  for_each_folded(tree, last_analysis(program),
                  [&](pugi::xml_node mutant, const Operator&, int location) {
                    std::vector<std::string> row;
                    row.reserve(columns.size());
                    for (const std::string& column : columns) {
                      row.push_back(column == "location" ? std::to_string(location)
                                                         : xml::get(mutant, column.c_str()));
                    }
                    table += csv_row(row);
                  });
  return answer(table);
}

}  // namespace

std::vector<Verb> verbs() {
  return {
      {"analyze", "Print a line for each operator: CODE LOCATIONS MAX_ATTRIBUTE.",
       "evomut-adapter analyze .", analyze},
      {"apply", "Print one mutant.", "evomut-adapter apply . ROR 3 1 > m.xml", apply},
      {"applyall", "Write every mutant into the current folder, as mOO-LL-AA.xml; print the names.",
       "mkdir mutants && cd mutants && evomut-adapter applyall ..", applyall},
      {"run", "Run the tests on a project or a mutant; print BPELUnit XML.",
       "evomut-adapter run . . > original.xml\n"
       "evomut-adapter apply . ROR 3 1 | evomut-adapter run . -",
       run},
      {"compare", "Like comparefull, but stop each mutant at the first case that differs.",
       "evomut-adapter compare . . original.xml m1.xml m2.xml",
       [](CommandLine& line) { return compare(line, "compare"); }},
      {"comparefull",
       "Run mutants; print a code for each case: 0 same, 1 differs, 2 invalid mutant.",
       "evomut-adapter comparefull . . original.xml m1.xml m2.xml",
       [](CommandLine& line) { return compare(line, "comparefull"); }},
      {"compareout", "Like comparefull, but from saved results; run nothing.",
       "evomut-adapter run . m.xml | evomut-adapter compareout original.xml -", compareout},
      {"normalize", "Print the unmutated program in the form of a mutant.",
       "evomut-adapter normalize . | diff - m.xml", normalize},
      {"hints", "Print what the scan and the probe run know of each mutant, as CSV.",
       "evomut-adapter hints . . > hints.csv", hints},
  };
}

}  // namespace evomut::adapter
