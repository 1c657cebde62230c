#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "common/error.h"

namespace evomut {

class CommandLine;

/// One subcommand. `run` declares its arguments, calls CommandLine::parse, and does the work.
struct Verb {
  std::string_view name;
  std::string_view summary;   ///< One line.
  std::string_view examples;  ///< Whole command lines, one to a line.
  Exit (*run)(CommandLine&) = nullptr;
};

/// The arguments of one verb. Each declaration says where its value goes, and `parse` puts it
/// there.
class CommandLine {
 public:
  /// Called with each value given. An Error that it throws gets the argument's name in front.
  using Take = std::function<void(const std::string&)>;

  CommandLine(std::string_view program, const Verb& verb, std::vector<std::string> words);

  /// `names` is "--jobs" or "-j,--jobs". An option may be repeated; a string keeps the last value.
  void flag(std::string_view names, std::string_view help, bool& target);
  void option(std::string_view names, std::string_view value, std::string_view help, Take take);
  void option(std::string_view names, std::string_view value, std::string_view help,
              std::string& target);
  void option(std::string_view names, std::string_view value, std::string_view help,
              std::vector<std::string>& target);

  /// The next positional argument. Its name is written as in a synopsis: "ID" must be given,
  /// "[PROJECT]" may be, and "DIR..." takes all that are left. Words after `--` are positional.
  void argument(std::string_view name, std::string_view help, Take take);
  void argument(std::string_view name, std::string_view help, std::string& target);
  void argument(std::string_view name, std::string_view help, std::vector<std::string>& target);

  /// Throws Error with Exit::usage; or, for -h, --help and --version, Answered.
  void parse();

  /// Ends a verb whose command line only asked a question.
  struct Answered {
    std::string text;
  };

  struct Parameter {
    std::string letter;  ///< Of an option, if it has one.
    std::string name;
    std::string value;  ///< Empty for a flag or a positional argument.
    std::string help;
    Take take;

    /// Of an option: "-j, --jobs N".
    std::string term() const;
  };

  /// As given, after the verb.
  const std::vector<std::string>& words() const { return words_; }

  const std::vector<Parameter>& options() const { return options_; }
  const std::vector<Parameter>& arguments() const { return arguments_; }
  std::string synopsis() const;

 private:
  const Parameter& find_option(const std::string& spelling) const;
  void take_options(const std::vector<std::string>& words) const;
  void take_arguments(const std::vector<std::string>& words) const;
  std::string help() const;

  std::string program_;
  Verb verb_;
  std::vector<std::string> words_;
  std::vector<Parameter> options_;
  std::vector<Parameter> arguments_;
};

struct Program {
  std::string_view name;
  std::string_view summary;
  std::vector<Verb> verbs;
};

/// All of `main`: catches interrupts, runs the verb, and turns an exception into `error: ...` and
/// the exit status. An Error without a message stands for one that a subprocess has reported.
int run_program(const Program& program, int argc, const char* const* argv);

std::string_view version();

}  // namespace evomut
