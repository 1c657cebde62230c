#include "gamera_core/history.h"

#include "common/csv.h"

namespace evomut::gamera {

History::History(const Subject& subject)
    : positions_(subject.space.size(), kAbsent), kills_(subject.cases) {}

void History::add(Entry entry) {
  positions_[entry.mutant] = entries_.size();
  if (entry.result.valid) ++valid_;
  for (const std::uint32_t killer : entry.result.killers) ++kills_[killer];
  entries_.push_back(std::move(entry));
}

bool History::strong(const Result& result) const {
  return result.alive() || (result.killers.size() == 1 && kills(result.killers.front()) == 1);
}

std::string history_header() {
  return "generation,operator,location,attribute,status,kills,file,line,change\n";
}

std::string history_rows(const Subject& subject, std::span<const History::Entry> entries) {
  std::string text;
  for (const auto& [generation, mutant, result] : entries) {
    std::vector<std::string> row = subject.space.words(mutant);
    row.insert(row.begin(), std::to_string(generation));
    row.emplace_back(result.status());
    row.push_back(std::to_string(result.killers.size()));
    if (subject.hints.empty()) {
      row.insert(row.end(), 3, "");
    } else {
      const Hint& hint = subject.hints[mutant];
      row.insert(row.end(), {hint.file, std::to_string(hint.line), hint.change});
    }
    text += csv_row(row);
  }
  return text;
}

}  // namespace evomut::gamera
