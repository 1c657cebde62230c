#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "common/process.h"
#include "mutator/suite/reader.h"
#include "mutator/suite/test.h"
#include "tests/support/scratch.h"

namespace evomut::testing {

using Words = std::vector<std::string>;
using Variables = std::map<std::string, std::string>;

/// The tests of a build folder whose CTestTestfile.cmake is this text.
inline std::vector<Test> declare(const Scratch& folder, std::string_view text,
                                 const TestSettings& settings = {}) {
  folder.write("CTestTestfile.cmake", text);
  return find_tests(settings, folder.path(), folder.path());
}

/// One real run of a test.
struct Trial {
  Reader reader;
  Ending ending;

  explicit Trial(const Test& test, const Variables& variables = {}) : reader(test) {
    Command command{.words = {"env"},
                    .directory = test.directory,
                    .environment = variables,
                    .seconds = 60,
                    .errors = Command::Stderr::merge};
    for (const auto& [name, value] : test.environment) {
      if (value) {
        command.environment[name] = *value;
      } else {
        command.words.push_back("--unset=" + name);
      }
    }
    command.words.insert(command.words.end(), test.command.begin(), test.command.end());
    const Finished finished = run(command);
    reader.feed(finished.out);
    // A shell would report a signal so; of the frameworks, only Boost.Test exits above that range.
    const bool signalled = finished.status > 128 && finished.status < 160;
    ending = {.kind = signalled ? Ending::Kind::signalled : Ending::Kind::exited,
              .status = signalled ? finished.status - 128 : finished.status};
  }
};

/// A letter for each: passed, Failed, Crashed, Timed out, skipped, or a dash for not run.
inline std::string letters(const std::vector<Outcome>& outcomes) {
  std::string text;
  for (const Outcome outcome : outcomes) text += "pFCTs-"[static_cast<int>(outcome)];
  return text;
}

/// The names of tests or cases, with a bar between them.
template <class Named>
std::string names(const std::vector<Named>& items) {
  std::string text;
  for (const Named& item : items) text += (text.empty() ? "" : "|") + item.name;
  return text;
}

}  // namespace evomut::testing
