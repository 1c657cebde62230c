#include <fmt/format.h>

#include "mutator/report/formats.h"
#include "mutator/report/wording.h"

namespace evomut {
namespace {

/// Job pages have a size limit, and nobody reads further.
constexpr std::size_t most_survivors = 50;
constexpr std::size_t most_files = 500;

using Rows = std::vector<std::vector<std::string>>;

std::string escaped(std::string_view text) {
  std::string markdown;
  for (const char letter : printable(text)) {
    if (letter == '<') {
      markdown += "&lt;";
    } else if (letter == '>') {
      markdown += "&gt;";
    } else if (letter == '&') {
      markdown += "&amp;";
    } else {
      if (std::string_view("\\`*_[]|~$@#!").find(letter) != std::string_view::npos)
        markdown += '\\';
      markdown += letter;
    }
  }
  return markdown;
}

/// The first row is the header. `rule` aligns the columns after the first.
std::string table(const Rows& rows, std::string_view rule, std::size_t most) {
  std::string text;
  for (std::size_t index = 0; index < rows.size() && index <= most; ++index) {
    text += "\n|";
    for (const std::string& cell : rows[index]) text += " " + escaped(cell) + " |";
    if (index > 0) continue;
    text += "\n|---|";
    for (std::size_t column = 1; column < rows[0].size(); ++column) text.append(rule).append("|");
  }
  if (rows.size() - 1 > most) {
    text += fmt::format("\n\nAnd {} more, in report.html.", rows.size() - 1 - most);
  }
  return text + "\n";
}

}  // namespace

std::string markdown_report(const Report& report) {
  std::string text = "## Mutation testing\n";
  for (const std::string& sentence : conclusions(report)) text += "\n" + escaped(sentence) + "\n";
  if (report.score.total() > 0) text += table(score_table(report), "--:", most_files);

  Rows survivors = {{"place", "mutant", "ID"}};
  for (const Status status : {Status::survived, Status::no_coverage}) {
    for (const Finding* finding : report.mutants) {
      if (finding->verdict.status != status) continue;
      const Mutant& mutant = finding->mutant;
      survivors.push_back({fmt::format("{}:{}", mutant.id.file, mutant.start.line),
                           headline(*finding), to_string(mutant.id)});
    }
  }
  if (survivors.size() > 1) {
    text += "\n### What no test notices\n" + table(survivors, "---", most_survivors);
  }
  return text;
}

}  // namespace evomut
