#include "gamera_core/backend/backend.h"

#include <fmt/format.h>

#include <sstream>

#include "common/error.h"
#include "common/parallel.h"
#include "common/progress.h"
#include "common/quantity.h"
#include "gamera_core/backend/answers.h"

namespace evomut::gamera {
namespace {

double seconds_between(Clock::time_point from, Clock::time_point to) {
  return std::chrono::duration<double>(to - from).count();
}

/// The call as a user would type it, less the long list of mutants.
std::string spelling(const std::vector<std::string>& command,
                     std::span<const std::string> arguments) {
  constexpr std::size_t shown = 5;
  return fmt::format("`{} {}{}`", fmt::join(command, " "),
                     fmt::join(arguments.first(std::min(shown, arguments.size())), " "),
                     arguments.size() > shown ? " ..." : "");
}

std::string last_words(std::string_view messages) {
  constexpr std::size_t shown = 8000;
  messages = messages.substr(0, messages.find_last_not_of('\n') + 1);
  messages.remove_prefix(messages.size() - std::min(shown, messages.size()));
  return messages.empty() ? "" : fmt::format(":\n{}", messages);
}

}  // namespace

template <class Parse>
auto Backend::understand(std::string_view verb, const Parse& parse) const {
  try {
    return parse();
  } catch (const Error& error) {
    throw Error(Exit::failure,
                fmt::format("the back end `{}` gave an answer to {} that breaks the protocol: {}",
                            fmt::join(settings_.command, " "), verb, error.what()));
  }
}

Backend::Backend(BackendSettings settings, fs::path work)
    : settings_(std::move(settings)), work_(std::move(work)) {
  progress::begin("finding the mutants");
  const std::string analysis = answer({"analyze", settings_.program}, settings_.timeout);
  subject_.space = understand("analyze", [&] { return parse_analysis(analysis); });
  if (subject_.space.size() == 0) {
    throw Error(Exit::usage, settings_.program + " has no mutants. Choose more files or operators");
  }

  progress::begin("building, and running the tests");
  const std::string results =
      answer({"run", settings_.suite, settings_.program}, settings_.timeout);
  const Original original = understand("run", [&] { return parse_original(results); });
  subject_.cases = original.cases;
  subject_.probe_seconds = original.probe_seconds;
  ask_for_hints();
  write_file(work_ / "original.xml", results);
  progress::end();
}

Backend::~Backend() {
  std::error_code ignored;
  fs::remove_all(work_, ignored);
}

void Backend::ask_for_hints() {
  const Finished table = call({"hints", settings_.suite, settings_.program}, settings_.timeout);
  if (table.status == 0) {
    subject_.hints =
        understand("hints", [&] { return parse_hints(table.out, subject_.space, subject_.cases); });
  }
  if (subject_.hints.empty()) {
    progress::note("note: the back end gives no hints, so mutants go by their three fields");
    return;
  }
  extended_ =
      call({"comparefull", "--help"}, settings_.timeout).out.find("--timed") != std::string::npos;
}

std::vector<Result> Backend::results(std::span<const std::size_t> mutants,
                                     std::optional<Clock::time_point> deadline) {
  deadline_ = deadline;
  std::vector<std::string> files(mutants.size());
  const auto apply = [&](std::size_t index) {
    std::vector<std::string> arguments = subject_.space.words(mutants[index]);
    arguments.insert(arguments.begin(), {"apply", settings_.program});
    const std::string mutant = answer(arguments, settings_.timeout);
    if (mutant.empty()) {
      throw Error(Exit::failure,
                  "the back end printed no mutant for " + spelling(settings_.command, arguments));
    }
    files[index] = work_ / fmt::format("m{}.xml", mutants[index]);
    write_file(files[index], mutant);
  };
  try {
    parallel_for(mutants.size(), extended_ ? usable_cores() : 1, apply);

    std::vector<std::string> arguments = {"comparefull", settings_.suite, settings_.program,
                                          work_ / "original.xml"};
    arguments.insert(arguments.end(), files.begin(), files.end());
    if (extended_) arguments.emplace_back("--timed");
    const auto start = Clock::now();
    const std::string lines = answer(arguments, settings_.timeout * (1 + mutants.size() / 10.0));
    const double mean_seconds = seconds_between(start, Clock::now()) / mutants.size();
    for (const std::string& file : files) fs::remove(file);

    std::vector<Result> results = understand(
        "comparefull", [&] { return parse_comparison(lines, files, subject_.cases, extended_); });
    if (!extended_) {
      for (Result& result : results) result.seconds = mean_seconds;
    }
    return results;
  } catch (const OutOfTime&) {
    return {};
  }
}

Finished Backend::call(const std::vector<std::string>& arguments, double timeout) const {
  const double left = deadline_ ? seconds_between(Clock::now(), *deadline_) : timeout;
  if (left <= 0) throw OutOfTime();
  Command command{.words = settings_.command, .seconds = std::min(left, timeout)};
  command.words.insert(command.words.end(), arguments.begin(), arguments.end());
  Finished finished = run(command);
  if (!finished.timed_out) return finished;
  if (left < timeout) throw OutOfTime();
  throw Error(Exit::failure,
              fmt::format("the back end hangs: {} gave no answer in {}. If it is only slow, raise "
                          "--backend-timeout{}",
                          spelling(settings_.command, arguments), format_duration(timeout),
                          last_words(finished.err)));
}

std::string Backend::answer(const std::vector<std::string>& arguments, double timeout) {
  Finished finished = call(arguments, timeout);
  if (finished.status == 0) {
    pass_on(finished.err);
    return std::move(finished.out);
  }
  // Before the search, these two tell of the user's project, and not of the back end.
  const auto status = static_cast<Exit>(finished.status);
  const bool about_project =
      subject_.cases == 0 && (status == Exit::usage || status == Exit::baseline);
  constexpr int signalled = 128;
  throw Error(about_project ? status : Exit::failure,
              fmt::format("the back end {}: {} ended with status {}{}",
                          finished.status > signalled ? "crashed" : "failed",
                          spelling(settings_.command, arguments), finished.status,
                          last_words(finished.err)));
}

/// Shows its warnings, which each call may repeat, once.
void Backend::pass_on(const std::string& messages) {
  const std::scoped_lock lock(mutex_);
  std::istringstream lines(messages);
  for (std::string line; std::getline(lines, line);) {
    if (passed_on_.insert(line).second) progress::note(line);
  }
}

}  // namespace evomut::gamera
