#include "mutator/cli/lines.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

#include "common/error.h"
#include "common/files.h"

namespace evomut {

FileLines parse_place(const std::string& text, const fs::path& root) {
  static const RE2 form(R"((.+?):(\d{1,9})(?:-(\d{1,9})|:\d+)?:?)", RE2::Latin1);
  std::string file;
  int first = 0;
  std::string last;
  if (!RE2::FullMatch(text, form, &file, &first, &last)) {
    throw Error(Exit::usage,
                fmt::format("--only: '{}' is neither an ID, such as ROR:12:3:src/a.cpp, "
                            "nor a place, such as src/a.cpp:40. For a whole file, use "
                            "--files",
                            text));
  }
  const fs::path path = fs::exists(root / file) || !fs::exists(file) ? root / file : fs::path(file);
  return {fs::weakly_canonical(fs::absolute(path)).lexically_relative(root),
          {first, last.empty() ? first : std::stoi(last)}};
}

LineFilter::LineFilter(LinesOfFiles lines, const Inventory& inventory) : lines_(std::move(lines)) {
  for (const auto& [file, ranges] : lines_) {
    sources_.emplace(file, inventory.files.at(file).content);
  }
}

bool LineFilter::passes(const Mutant& mutant) const {
  return touches(mutant.id.file, mutant.span) ||
         std::ranges::any_of(mutant.edits,
                             [&](const Edit& edit) { return touches(edit.file, edit.span); });
}

bool LineFilter::touches(const std::string& file, Span span) const {
  const auto source = sources_.find(file);
  if (source == sources_.end()) return false;
  const int first = source->second.line_at(span.begin);
  const int last = source->second.line_at(span.end > span.begin ? span.end - 1 : span.end);
  return std::ranges::any_of(
      lines_.at(file), [&](LineRange range) { return first <= range.last && range.first <= last; });
}

}  // namespace evomut
