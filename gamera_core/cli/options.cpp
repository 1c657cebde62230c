#include "gamera_core/cli/options.h"

#include <fmt/format.h>
#include <strings.h>
#include <wordexp.h>

#include "common/nearest.h"
#include "common/quantity.h"

namespace evomut::gamera {
namespace {

std::string one_of(const std::string& word, const std::vector<std::string>& names) {
  for (const std::string& name : names) {
    if (strcasecmp(name.c_str(), word.c_str()) == 0) return name;
  }
  throw Error(Exit::usage, fmt::format("'{}' is none of {}; the nearest is {}", word,
                                       fmt::join(names, ", "), nearest(word, names)));
}

Share parse_share(const std::string& text) {
  if (!text.ends_with('%')) return {static_cast<double>(parse_integer(text, 1)), false};
  const double percent = parse_percent(text);
  if (percent == 0) throw Error(Exit::usage, "0% is no mutant at all. Give more");
  return {percent, true};
}

std::string to_string(const Share& share) {
  return fmt::format("{}{}", share.amount, share.percent ? "%" : "");
}

/// A program's path, or a command line with a shell's quoting.
std::vector<std::string> parse_command(const std::string& text) {
  if (fs::is_regular_file(text) && text.find('/') != std::string::npos) return {text};
  wordexp_t expanded{};
  std::vector<std::string> words;
  if (wordexp(text.c_str(), &expanded, WRDE_NOCMD) == 0) {
    words.assign(expanded.we_wordv, expanded.we_wordv + expanded.we_wordc);
    wordfree(&expanded);
  }
  if (words.empty()) throw Error(Exit::usage, "'" + text + "' is not a program with its arguments");
  return words;
}

void declare_backend(CommandLine& line, BackendSettings& backend) {
  line.argument("[PROGRAM]", "The project: a folder, or a settings file. Default: .",
                backend.program);
  line.option("--suite", "SUITE", "The project whose settings choose the tests. Default: PROGRAM.",
              backend.suite);
  line.option("--backend", "COMMAND", "Any MuBPEL back end. Default: evomut-adapter.",
              [&](const std::string& text) { backend.command = parse_command(text); });
  line.option("--backend-timeout", "TIME",
              "When a call of the back end counts as hung. Each mutant that it runs adds a tenth. "
              "Default: 30m.",
              [&](const std::string& text) { backend.timeout = parse_duration(text); });
}

void declare_parameters(CommandLine& line, Parameters& parameters) {
  line.option("--seed", "N", "The same seed gives the same search. Default: 1.",
              [&](const std::string& text) {
                parameters.seed = parse_integer(text, 0, std::numeric_limits<std::int64_t>::max());
              });
  line.option("--population", "N|PERCENT%", "The mutants in a generation. Default: 5%.",
              [&](const std::string& text) { parameters.population = parse_share(text); });
  line.option("--new", "PERCENT", "gamera: the random part of a generation. Default: 10%.",
              [&](const std::string& text) { parameters.new_percent = parse_percent(text); });
  line.flag("--fixed-attribute", "gamera: breeding never changes the attribute.",
            parameters.fixed_attribute);
  line.option("--step", "N", "gamera: the most locations that a mutation moves by. Default: 7.",
              [&](const std::string& text) { parameters.step = parse_integer(text, 1); });
  line.option("--fitness", "sum|killers|inverse", "gamera: the formula. Default: sum.",
              [&](const std::string& text) {
                parameters.fitness = one_of(text, {"sum", "killers", "inverse"});
              });
  line.flag("--no-hints", "guided: learn from the three fields alone.", parameters.no_hints);
  line.flag("--no-learning", "guided: go by the hints alone.", parameters.no_learning);
}

void declare_stop(CommandLine& line, Stop& stop) {
  line.option("--stop-mutants", "N|PERCENT%", "Stop after this many mutants.",
              [&](const std::string& text) { stop.mutants = parse_share(text); });
  line.option("--stop-generations", "N", "Stop after this many generations.",
              [&](const std::string& text) { stop.generations = parse_integer(text, 1); });
  line.option("--stop-stagnation", "N", "Stop after N generations in a row with no strong mutant.",
              [&](const std::string& text) { stop.stagnation = parse_integer(text, 1); });
  line.option("--stop-time", "TIME",
              "Stop after searching this long, such as 10m; the first build does not count. guided "
              "then prefers cheap mutants.",
              [&](const std::string& text) { stop.seconds = parse_duration(text); });
}

fs::path default_out(const fs::path& program, const std::string& folder) {
  return ((fs::is_directory(program) ? program : program.parent_path()) / "evomut-out" / folder)
      .lexically_normal();
}

}  // namespace

Options parse_options(CommandLine& line, const std::string& folder) {
  Options options{.backend = {.command = {sibling_program("evomut-adapter")}}};
  std::optional<double> mutation;
  std::optional<double> crossover;
  declare_backend(line, options.backend);
  line.option("--out", "DIR",
              "The output folder. Default: evomut-out/" + folder + " in the project.",
              [&](const std::string& text) { options.out = text; });
  declare_stop(line, options.stop);
  declare_parameters(line, options.parameters);
  line.option("--mutation", "PERCENT", "gamera: how much breeding is mutation. Default: 30%.",
              [&](const std::string& text) { mutation = parse_percent(text); });
  line.option("--crossover", "PERCENT", "gamera: how much is crossover. Default: the rest.",
              [&](const std::string& text) { crossover = parse_percent(text); });
  line.parse();

  if (mutation && crossover && std::abs(*mutation + *crossover - 100) > 1e-9) {
    throw Error(Exit::usage,
                "--mutation and --crossover must add up to 100%. Give just one of them");
  }
  if (crossover) options.parameters.mutation_percent = 100 - *crossover;
  if (mutation) options.parameters.mutation_percent = *mutation;
  options.parameters.by_cost = options.stop.seconds.has_value();

  BackendSettings& backend = options.backend;
  const bool own_backend = backend.command.front() == sibling_program("evomut-adapter");
  if (own_backend && !fs::exists(backend.program)) {
    throw Error(Exit::usage, "there is no project \"" + backend.program +
                                 "\". Give its folder, or a settings file");
  }
  if (backend.suite.empty()) backend.suite = backend.program;
  if (options.out.empty()) options.out = default_out(backend.program, folder);
  if (fs::exists(options.out) && !fs::is_directory(options.out)) {
    throw Error(Exit::usage,
                "the output folder " + options.out.string() + " is a file. Name another");
  }
  return options;
}

std::string strategy_named(const std::string& name) {
  std::vector<std::string> names;
  for (const auto& [known, make] : strategies()) names.push_back(known);
  return one_of(name, names);
}

Facts facts_of(const Options& options) {
  const auto& [backend, parameters, stop, out] = options;
  Facts facts = {{"version", std::string(version())},
                 {"backend", fmt::to_string(fmt::join(backend.command, " "))},
                 {"program", backend.program},
                 {"suite", backend.suite},
                 {"seed", fmt::to_string(parameters.seed)},
                 {"population", to_string(parameters.population)},
                 {"new", fmt::format("{}%", parameters.new_percent)},
                 {"mutation", fmt::format("{}%", parameters.mutation_percent)},
                 {"crossover", fmt::format("{}%", 100 - parameters.mutation_percent)},
                 {"fixed-attribute", fmt::to_string(parameters.fixed_attribute)},
                 {"step", fmt::to_string(parameters.step)},
                 {"fitness", parameters.fitness},
                 {"no-hints", fmt::to_string(parameters.no_hints)},
                 {"no-learning", fmt::to_string(parameters.no_learning)},
                 {"stop-mutants", to_string(stop.mutants)}};
  if (stop.generations) facts["stop-generations"] = fmt::to_string(*stop.generations);
  if (stop.stagnation) facts["stop-stagnation"] = fmt::to_string(*stop.stagnation);
  if (stop.seconds) facts["stop-time"] = fmt::format("{}s", *stop.seconds);
  return facts;
}

}  // namespace evomut::gamera
