#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/descriptor.h"
#include "common/xml.h"

namespace evomut::adapter {

/// The words of a call of evomut. No argument is taken for an option.
struct Call {
  std::string verb;
  std::vector<std::string> arguments;
  std::string input;
  std::vector<std::string> options;
};

/// What evomut prints. If it fails, we fail with its message and its exit status.
std::string ask(const Call& call);

/// The same, but a failure is silent.
std::optional<std::string> try_asking(const Call& call);

/// How errors name what evomut printed.
constexpr const char* kAnswer = "evomut's answer";

/// Throws Error unless the answer is XML with this root element.
pugi::xml_document parse_answer(std::string_view text, std::string_view root);

/// A text that evomut can read as a file, for as long as this object lasts.
class Handout {
 public:
  explicit Handout(std::string_view text);
  std::string path() const { return "/proc/self/fd/" + std::to_string(file_.get()); }

 private:
  Descriptor file_;
};

}  // namespace evomut::adapter
