#include "common/command_line.h"

#include <fmt/core.h>
#include <tclap/CmdLine.h>

#include <algorithm>
#include <cctype>
#include <memory>
#include <sstream>
#include <utility>

#include "common/interrupt.h"
#include "common/manual.h"
#include "common/nearest.h"
#include "common/progress.h"

namespace evomut {
namespace {

/// `-` and `-1` are values.
bool is_option(const std::string& word) {
  return word.size() > 1 && word[0] == '-' &&
         std::isdigit(static_cast<unsigned char>(word[1])) == 0;
}

bool is_optional(std::string_view argument) { return argument.starts_with('['); }
bool is_list(std::string_view argument) { return argument.find("...") != std::string_view::npos; }

std::string version_line(std::string_view program) {
  return fmt::format("{} {}\n", program, version());
}

/// A term and its meaning, as a row of a help text.
std::string help_row(std::string_view term, std::string_view meaning) {
  constexpr std::size_t indent = 28;
  constexpr std::size_t width = 100;
  std::string rows;
  std::string row = fmt::format("  {} ", term);
  std::istringstream words{std::string(meaning)};
  bool first = true;
  for (std::string word; words >> word; first = false) {
    if (!first && row.size() + word.size() >= width) rows += std::exchange(row, "") + "\n";
    row.resize(std::max(row.size() + 1, indent), ' ');
    row += word;
  }
  return rows + row + "\n";
}

std::string overview(const Program& program) {
  std::string text =
      fmt::format("Usage: {} VERB [ARGUMENT...]\n\n{}\n\nVerbs:\n", program.name, program.summary);
  for (const Verb& verb : program.verbs) text += help_row(verb.name, verb.summary);
  return text + fmt::format("\nFor a verb's options and examples: {} VERB --help\n", program.name);
}

Exit dispatch(const Program& program, std::vector<std::string> words) {
  if (words.empty()) throw Error(Exit::usage, "no verb given\n\n" + overview(program));
  if (words[0] == "help" && words.size() > 1) words = {words[1], "--help"};
  const std::string name = words[0];
  if (name == "-h" || name == "--help" || name == "help") {
    throw CommandLine::Answered{overview(program)};
  }
  if (name == "--version") throw CommandLine::Answered{version_line(program.name)};
  if (name == "--manual") throw CommandLine::Answered{manual(program, words.back())};

  std::vector<std::string> names;
  for (const Verb& verb : program.verbs) {
    names.emplace_back(verb.name);
    if (verb.name != name) continue;
    CommandLine line(program.name, verb, {words.begin() + 1, words.end()});
    return verb.run(line);
  }
  throw Error(Exit::usage, fmt::format("unknown verb '{}'; the nearest is '{}'. See {} --help",
                                       name, nearest(name, names), program.name));
}

void deliver(const CommandLine::Take& take, const std::string& name, const std::string& value) {
  try {
    take(value);
  } catch (const Error& error) {
    throw Error(error.status(), name + ": " + error.what());
  }
}

CommandLine::Take into(std::string& target) {
  return [&target](const std::string& value) { target = value; };
}

CommandLine::Take into(std::vector<std::string>& target) {
  return [&target](const std::string& value) { target.push_back(value); };
}

}  // namespace

CommandLine::CommandLine(std::string_view program, const Verb& verb, std::vector<std::string> words)
    : program_(program), verb_(verb), words_(std::move(words)) {}

void CommandLine::flag(std::string_view names, std::string_view help, bool& target) {
  option(names, "", help, [&target](const std::string&) { target = true; });
}

void CommandLine::option(std::string_view names, std::string_view value, std::string_view help,
                         Take take) {
  options_.push_back({.letter = std::string(names.starts_with("--") ? "" : names.substr(1, 1)),
                      .name = std::string(names.substr(names.find("--") + 2)),
                      .value = std::string(value),
                      .help = std::string(help),
                      .take = std::move(take)});
}

void CommandLine::option(std::string_view names, std::string_view value, std::string_view help,
                         std::string& target) {
  option(names, value, help, into(target));
}

void CommandLine::option(std::string_view names, std::string_view value, std::string_view help,
                         std::vector<std::string>& target) {
  option(names, value, help, into(target));
}

void CommandLine::argument(std::string_view name, std::string_view help, Take take) {
  arguments_.push_back(
      {.name = std::string(name), .help = std::string(help), .take = std::move(take)});
}

void CommandLine::argument(std::string_view name, std::string_view help, std::string& target) {
  argument(name, help, into(target));
}

void CommandLine::argument(std::string_view name, std::string_view help,
                           std::vector<std::string>& target) {
  argument(name, help, into(target));
}

// TCLAP takes any word that it does not know for a positional argument, so it gets the options
// alone, each spelt `--name value`.
void CommandLine::parse() {
  std::vector<std::string> options;
  std::vector<std::string> arguments;
  for (auto word = words_.begin(); word != words_.end(); ++word) {
    if (*word == "--") {
      arguments.insert(arguments.end(), word + 1, words_.end());
      break;
    }
    if (*word == "-h" || *word == "--help") throw Answered{help()};
    if (*word == "--version") throw Answered{version_line(program_)};
    if (!is_option(*word)) {
      arguments.push_back(*word);
      continue;
    }
    const std::string spelling = word->substr(0, word->starts_with("--") ? word->find('=') : 2);
    const std::string attached = word->substr(spelling.size());
    const Parameter& known = find_option(spelling);
    options.push_back("--" + known.name);
    if (known.value.empty()) {
      if (!attached.empty()) throw Error(Exit::usage, spelling + " takes no value");
    } else if (!attached.empty()) {
      options.push_back(attached.substr(attached.starts_with('=') ? 1 : 0));
    } else if (++word != words_.end()) {
      options.push_back(*word);
    } else {
      throw Error(Exit::usage, fmt::format("{0} needs a value: {0} {1}", spelling, known.value));
    }
  }
  take_options(options);
  take_arguments(arguments);
}

const CommandLine::Parameter& CommandLine::find_option(const std::string& spelling) const {
  std::vector<std::string> names = {"--help", "--version"};
  for (const Parameter& known : options_) {
    if (spelling == "-" + known.letter || spelling == "--" + known.name) return known;
    names.push_back("--" + known.name);
  }
  throw Error(Exit::usage, fmt::format("unknown option '{}'; the nearest is '{}'. See {} {} --help",
                                       spelling, nearest(spelling, names), program_, verb_.name));
}

void CommandLine::take_options(const std::vector<std::string>& words) const {
  using Values = TCLAP::MultiArg<std::string>;
  TCLAP::CmdLine parser("", ' ', "", false);
  parser.setExceptionHandling(false);
  std::vector<std::unique_ptr<TCLAP::Arg>> parsed;
  for (const Parameter& known : options_) {
    if (known.value.empty()) {
      parsed.push_back(std::make_unique<TCLAP::MultiSwitchArg>("", known.name, known.name));
    } else {
      parsed.push_back(std::make_unique<Values>("", known.name, known.name, false, known.value));
    }
    parser.add(*parsed.back());
  }
  std::vector<std::string> line = {program_};
  line.insert(line.end(), words.begin(), words.end());
  parser.parse(line);

  for (std::size_t index = 0; index < options_.size(); ++index) {
    const Parameter& known = options_[index];
    if (auto* values = dynamic_cast<Values*>(parsed[index].get())) {
      for (const std::string& value : *values) deliver(known.take, "--" + known.name, value);
    } else if (parsed[index]->isSet()) {
      known.take("");
    }
  }
}

void CommandLine::take_arguments(const std::vector<std::string>& words) const {
  const auto required = static_cast<std::size_t>(std::ranges::count_if(
      arguments_, [](const Parameter& known) { return !is_optional(known.name); }));
  std::size_t spare = words.size() - std::min(required, words.size());
  auto word = words.begin();
  for (const Parameter& known : arguments_) {
    const std::size_t least = is_optional(known.name) ? 0 : 1;
    const std::size_t extra = is_list(known.name) ? spare : std::min(spare, 1 - least);
    spare -= extra;
    for (std::size_t count = 0; count < least + extra; ++count) {
      if (word == words.end())
        throw Error(Exit::usage, known.name + " is missing\nUsage: " + synopsis());
      deliver(known.take, known.name, *word++);
    }
  }
  if (word != words.end()) {
    throw Error(Exit::usage, "unexpected argument '" + *word + "'\nUsage: " + synopsis());
  }
}

std::string CommandLine::Parameter::term() const {
  return (letter.empty() ? "--" : "-" + letter + ", --") + name +
         (value.empty() ? "" : " " + value);
}

std::string CommandLine::synopsis() const {
  std::string text = fmt::format("{} {}", program_, verb_.name);
  if (!options_.empty()) text += " [OPTION...]";
  for (const Parameter& known : arguments_) text += " " + known.name;
  return text;
}

std::string CommandLine::help() const {
  std::string text = fmt::format("Usage: {}\n\n{}\n", synopsis(), verb_.summary);
  if (!arguments_.empty()) text += "\nArguments:\n";
  for (const Parameter& known : arguments_) text += help_row(known.name, known.help);
  text += "\nOptions:\n";
  for (const Parameter& known : options_) text += help_row(known.term(), known.help);
  text += help_row("-h, --help", "Show this help.") + help_row("--version", "Show the version.");
  if (!verb_.examples.empty()) text += "\nExamples:\n";
  std::istringstream examples{std::string(verb_.examples)};
  for (std::string example; std::getline(examples, example);) text += "  " + example + "\n";
  return text;
}

int run_program(const Program& program, int argc, const char* const* argv) {
  catch_interrupts();
  Exit status = Exit::done;
  try {
    status = dispatch(program, {argv + 1, argv + argc});
    progress::end();
    progress::print("");
  } catch (const CommandLine::Answered& answer) {
    progress::print(answer.text);
  } catch (const std::exception& failure) {
    const auto* error = dynamic_cast<const Error*>(&failure);
    status = error != nullptr ? error->status() : Exit::failure;
    if (interrupted()) status = Exit::interrupted;
    progress::end();
    if (*failure.what() != '\0') progress::note(std::string("error: ") + failure.what());
  }
  return static_cast<int>(status);
}

std::string_view version() { return EVOMUT_VERSION; }

}  // namespace evomut
