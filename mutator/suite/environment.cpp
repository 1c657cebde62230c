#include "mutator/suite/environment.h"

#include <fmt/core.h>

#include <array>
#include <cstdlib>

#include "common/error.h"

namespace evomut {
namespace {

/// An operation that adds to a variable, by the start of its name.
struct Joiner {
  std::string_view kind;
  std::string_view separator;
};
constexpr std::array<Joiner, 3> joiners{{{"string", ""}, {"path_list", ":"}, {"cmake_list", ";"}}};

/// Applies NAME=OPERATION:VALUE to `changes`, which lie on top of `base`. False if it is malformed.
bool modify(EnvironmentChanges& changes, const EnvironmentChanges& base, const std::string& text) {
  const std::size_t equals = text.find('=');
  const std::size_t colon = text.find(':', equals);
  if (colon == std::string::npos) return false;
  const std::string name = text.substr(0, equals);
  const std::string operation = text.substr(equals + 1, colon - equals - 1);
  const std::string value = text.substr(colon + 1);

  if (operation == "reset") {
    changes.erase(name);
    return true;
  }
  std::optional<std::string>& variable = changes[name];
  if (operation == "set" || operation == "unset") {
    variable = operation == "set" ? std::optional(value) : std::nullopt;
    return true;
  }
  // Like CTest, go back to the base even after an unset.
  const std::string old = variable ? *variable : look_up(base, name).value_or("");
  for (const auto& [kind, separator] : joiners) {
    const std::string_view between = old.empty() ? "" : separator;
    if (operation == fmt::format("{}_append", kind)) {
      variable = fmt::format("{}{}{}", old, between, value);
      return true;
    }
    if (operation == fmt::format("{}_prepend", kind)) {
      variable = fmt::format("{}{}{}", value, between, old);
      return true;
    }
  }
  return false;
}

}  // namespace

std::optional<std::string> look_up(const EnvironmentChanges& changes, const std::string& name) {
  if (const auto change = changes.find(name); change != changes.end()) return change->second;
  const char* value = std::getenv(name.c_str());
  return value == nullptr ? std::nullopt : std::optional<std::string>(value);
}

EnvironmentChanges ctest_environment(const std::vector<std::string>& assignments,
                                     const std::vector<std::string>& modifications,
                                     std::string_view test) {
  EnvironmentChanges base = {{"CTEST_INTERACTIVE_DEBUG_MODE", "1"}};
  for (const std::string& text : assignments) {
    const std::size_t equals = text.find('=');
    base[text.substr(0, equals)] =
        equals == std::string::npos ? std::nullopt : std::optional(text.substr(equals + 1));
  }
  EnvironmentChanges changes;
  for (const std::string& text : modifications) {
    if (!modify(changes, base, text)) {
      throw Error(Exit::baseline,
                  fmt::format("test {} has the ENVIRONMENT_MODIFICATION '{}', which CTest "
                              "refuses; write it as NAME=OPERATION:VALUE",
                              test, text));
    }
  }
  changes.merge(base);
  return changes;
}

}  // namespace evomut
