#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace evomut {

/// A call of another program.
struct Command {
  std::vector<std::string> words;   ///< The first is looked up on PATH, unless it has a slash.
  std::filesystem::path directory;  ///< Empty: ours.
  std::map<std::string, std::string> environment;  ///< On top of ours.
  std::string input;
  std::optional<double> seconds;  ///< After this long, it and its children are killed.
  enum class Stderr { capture, merge, inherit } errors = Stderr::capture;
  std::function<void(std::string_view)> on_output;  ///< Sees stdout as it comes.
};

struct Finished {
  int status = 0;  ///< 128 plus the signal, if one ended it.
  bool timed_out = false;
  std::string out;
  std::string err;
};

/// Runs the command to its end. Safe to call from several threads. Throws Error if the program
/// cannot be started, and, having stopped it and its children, on an interrupt.
Finished run(const Command& command);

}  // namespace evomut
