#include "mutator/suite/reader.h"

#include <algorithm>
#include <unordered_map>

#include "mutator/suite/align.h"
#include "mutator/suite/case_log.h"
#include "mutator/suite/framework.h"
#include "mutator/suite/line.h"
#include "mutator/suite/outcome.h"

namespace evomut {

struct Reader::State {
  const Test* test = nullptr;
  const Framework* framework = nullptr;
  std::string output;
  CaseLog log;  ///< Of the lines that are complete.

  /// Reads the line that follows those in `into`, and ends at `end`.
  void read_line(std::size_t end, CaseLog& into) const {
    std::string_view line = std::string_view(output).substr(into.position, end - into.position);
    into.position = end;
    while (line.ends_with('\n') || line.ends_with('\r')) line.remove_suffix(1);
    if (line.find('\x1b') == std::string_view::npos) {
      framework->read(*test, line, into);
    } else {
      framework->read(*test, without_colours(line), into);
    }
  }

  /// The log of a run that is over, and whose last line may lack its end.
  CaseLog final_log(const Ending& ending = {}) const {
    CaseLog whole = log;
    if (framework != nullptr && whole.position < output.size()) read_line(output.size(), whole);
    // If we ended the run, a case that had begun by then is not at fault.
    if (ending.kind == Ending::Kind::stopped) whole.abandon();
    return whole;
  }
};

Reader::Reader(const Test& test)
    : state_(std::make_unique<State>(
          State{.test = &test, .framework = find_framework(test.framework)})) {}

Reader::Reader(const Reader& other) : state_(std::make_unique<State>(*other.state_)) {}

Reader& Reader::operator=(const Reader& other) {
  if (this != &other) *state_ = *other.state_;
  return *this;
}

Reader::~Reader() = default;

void Reader::feed(std::string_view bytes) {
  std::string& output = state_->output;
  std::size_t at = output.size();
  output += bytes;
  if (state_->framework == nullptr) return;
  while ((at = output.find('\n', at)) != std::string::npos) state_->read_line(++at, state_->log);
}

const std::string& Reader::output() const { return state_->output; }

bool Reader::doomed() const { return state_->log.doomed() && status_decides(*state_->test); }

Reader::Progress Reader::progress() const {
  const CaseLog& log = state_->log;
  if (log.entries().empty()) return {};
  return {log.entries().size() - (log.running() ? 1 : 0), log.name(log.entries().back()),
          log.running(), log.failed()};
}

Outcome Reader::outcome(const Ending& ending) const {
  return ctest_outcome(*state_->test, state_->output, ending);
}

bool Reader::names_cases() const { return !state_->final_log().entries().empty(); }

std::vector<Case> Reader::cases() const {
  const CaseLog log = state_->final_log();
  std::vector<Case> cases;
  std::unordered_map<std::string_view, int> occurrences;
  for (const CaseLog::Entry& entry : log.entries()) {
    cases.push_back({.name = std::string(log.name(entry)),
                     .occurrence = ++occurrences[log.name(entry)],
                     .seconds = entry.seconds,
                     .output_end = entry.output_end,
                     .tolerated = is_failure(entry.outcome)});
  }
  if (cases.empty()) cases.push_back({.name = state_->test->name});
  if (cases.back().output_end == 0) cases.back().output_end = state_->output.size();
  return cases;
}

TestResult Reader::result(const Ending& ending, const std::vector<Case>& baseline) const {
  TestResult result{.outcome = outcome(ending), .seconds = ending.seconds};
  const bool alone = baseline.size() <= 1 || result.outcome == Outcome::skipped;
  result.cases.assign(baseline.size(), alone ? result.outcome : Outcome::not_run);
  if (alone) return result;

  align_cases(state_->final_log(ending), result.outcome, baseline, result.cases);
  if (!is_failure(result.outcome)) {
    std::ranges::replace_if(result.cases, is_failure, Outcome::passed);
    std::ranges::replace(result.cases, Outcome::not_run, Outcome::skipped);
  } else if (std::ranges::none_of(result.cases, is_failure)) {
    result.cases.back() = result.outcome;
  }
  return result;
}

std::optional<Test> remainder(const Test& test, const std::vector<Case>& baseline,
                              const TestResult& so_far) {
  const Framework* framework = find_framework(test.framework);
  if (framework == nullptr || framework->filter == nullptr || !test.program) return std::nullopt;
  std::vector<std::size_t> wanted;
  for (std::size_t index = 0; index < so_far.cases.size(); ++index) {
    if (so_far.cases[index] == Outcome::not_run) wanted.push_back(index);
  }
  Test rest = test;
  if (wanted.empty() || !framework->filter(rest, baseline, wanted)) return std::nullopt;
  // These speak of the whole test, whose outcome is settled.
  rest.pass_patterns.clear();
  rest.skip_patterns.clear();
  rest.skip_status.reset();
  return rest;
}

bool add_remainder(TestResult& so_far, const std::vector<Case>& baseline, const Reader& reader,
                   const Ending& ending) {
  so_far.seconds += ending.seconds;
  const CaseLog log = reader.state_->final_log(ending);
  // What breaks before the first case would break every further remainder too.
  if (log.entries().empty()) return false;
  const auto open = std::ranges::count(so_far.cases, Outcome::not_run);
  align_cases(log, reader.outcome(ending), baseline, so_far.cases);
  return std::ranges::count(so_far.cases, Outcome::not_run) < open;
}

}  // namespace evomut
