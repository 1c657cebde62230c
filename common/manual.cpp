#include "common/manual.h"

#include <fmt/format.h>

#include <map>

namespace evomut {
namespace {

using Parameter = CommandLine::Parameter;

/// The verb's command line, with all that it declares. The verb ends at `parse`.
CommandLine declared(const Program& program, const Verb& verb) {
  CommandLine line(program.name, verb, {"--help"});
  try {
    verb.run(line);
  } catch (const CommandLine::Answered&) {
    return line;
  }
  throw std::logic_error("a verb did not parse its command line");
}

/// Each argument and option, as it is typed, with its meaning.
std::vector<std::pair<std::string, std::string>> terms_of(const CommandLine& line) {
  std::vector<std::pair<std::string, std::string>> terms;
  for (const Parameter& known : line.arguments()) terms.emplace_back(known.name, known.help);
  for (const Parameter& known : line.options()) terms.emplace_back(known.term(), known.help);
  return terms;
}

std::string escaped(std::string_view text, const std::map<char, std::string_view>& escapes) {
  std::string result;
  for (const char& letter : text) {
    result += escapes.contains(letter) ? escapes.at(letter) : std::string_view(&letter, 1);
  }
  return result;
}

/// `\&` keeps a line that starts with a dot from being a request.
std::string roff(std::string_view text) {
  return "\\&" + escaped(text, {{'\\', "\\e"},
                                {'-', "\\-"},
                                {'\'', "\\(aq"},
                                {'`', "\\(ga"},
                                {'~', "\\(ti"},
                                {'\n', "\n\\&"}});
}

std::string man_page(const Program& program) {
  std::string page = fmt::format(
      ".TH {0} 1 \"\" \"evomut {1}\"\n.nh\n.ad l\n.SH NAME\n{0} \\- {2}\n"
      ".SH SYNOPSIS\n.B {0}\nVERB [ARGUMENT...]\n.SH VERBS\n",
      program.name, version(), roff(program.summary));
  for (const Verb& verb : program.verbs) {
    const CommandLine line = declared(program, verb);
    page += fmt::format(".SS {}\n{}\n", roff(line.synopsis()), roff(verb.summary));
    for (const auto& [term, meaning] : terms_of(line)) {
      page += fmt::format(".TP\n\\fB{}\\fR\n{}\n", roff(term), roff(meaning));
    }
    if (!verb.examples.empty()) page += fmt::format(".PP\n.EX\n{}\n.EE\n", roff(verb.examples));
  }
  return page +
         ".SH EXIT STATUS\n0 done, 1 the score is too low, 2 bad usage or settings, 3 the "
         "unmutated "
         "project does not build or pass, 4 any other failure, 130 interrupted.\n"
         ".SH SEE ALSO\n.BR evomut (1),\n.BR evomut\\-adapter (1),\n.BR evomut\\-gamera (1)\n";
}

std::string markdown(const Program& program) {
  const auto cell = [](std::string_view text) { return escaped(text, {{'|', "\\|"}}); };
  std::string page = fmt::format("\n## {}\n\n{}\n", program.name, program.summary);
  for (const Verb& verb : program.verbs) {
    const CommandLine line = declared(program, verb);
    page += fmt::format("\n### {} {}\n\n{}\n\n`{}`\n\n| argument | meaning |\n|---|---|\n",
                        program.name, verb.name, verb.summary, line.synopsis());
    for (const auto& [term, meaning] : terms_of(line)) {
      page += fmt::format("| `{}` | {} |\n", cell(term), cell(meaning));
    }
    if (verb.examples.empty()) continue;
    page +=
        fmt::format("\n```sh\n{}{}```\n", verb.examples, verb.examples.ends_with('\n') ? "" : "\n");
  }
  return page;
}

std::string bash_completion(const Program& program) {
  std::string verbs;
  std::string branches;
  for (const Verb& verb : program.verbs) {
    verbs += fmt::format("{} ", verb.name);
    branches += fmt::format("      {}) words='", verb.name);
    const CommandLine line = declared(program, verb);
    for (const Parameter& known : line.options()) branches += "--" + known.name + " ";
    branches += "--help' ;;\n";
  }
  return fmt::format(R"(# shellcheck shell=bash
_{0}() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} words=
  if ((COMP_CWORD == 1)); then
    words='{1}--help --version'
  elif [[ $word == -* ]]; then
    case ${{COMP_WORDS[1]}} in
{2}    esac
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}}
complete -o default -F _{0} {0}
)",
                     program.name, verbs, branches);
}

}  // namespace

std::string manual(const Program& program, std::string_view format) {
  if (format == "man") return man_page(program);
  if (format == "bash") return bash_completion(program);
  if (format == "markdown") return markdown(program);
  throw Error(Exit::usage, "--manual takes man, bash or markdown");
}

}  // namespace evomut
