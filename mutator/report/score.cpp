#include "mutator/report/score.h"

#include <fmt/core.h>

namespace evomut {

std::string_view status_name(Status status) {
  constexpr std::array names = {"Killed",       "Timeout", "Survived", "NoCoverage",
                                "CompileError", "Ignored", "Pending"};
  return names.at(static_cast<std::size_t>(status));
}

void Score::add(const Verdict& verdict) {
  ++counts_.at(static_cast<std::size_t>(verdict.status));
  ++total_;
  if (verdict.rebuilt) ++rebuilt_;
}

std::optional<double> Score::percent() const {
  if (scored() == 0) return std::nullopt;
  return 100.0 * static_cast<double>(noticed()) / static_cast<double>(scored());
}

std::string Score::text() const {
  if (scored() == 0) return "-";
  const std::size_t tenths = 1000 * noticed() / scored();
  return fmt::format("{}.{}%", tenths / 10, tenths % 10);
}

}  // namespace evomut
