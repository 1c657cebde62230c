#include "mutator/report/terminal.h"

#include <fmt/color.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <set>
#include <tuple>

#include "common/files.h"
#include "mutator/report/wording.h"

namespace evomut {
namespace {

std::string styled(const Terminal& terminal, fmt::text_style style, const std::string& text) {
  return terminal.colour ? fmt::format(style, "{}", text) : text;
}

/// How many columns the text takes on a terminal.
std::size_t width_of(const std::string& text) {
  return text.size() - (fmt::formatted_size("{:{}}", text, text.size()) - text.size());
}

void sort_by_place(std::vector<Finding>& findings) {
  std::ranges::sort(findings, {}, [](const Finding& finding) {
    return std::tie(finding.mutant.start, finding.mutant.id);
  });
}

std::string_view variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

Terminal terminal_for(const fs::path& root) {
  const bool colour =
      isatty(STDOUT_FILENO) != 0 && variable("NO_COLOR").empty() && variable("TERM") != "dumb";
  const fs::path shown = shown_path(root);
  return {.colour = colour, .root = shown == "." ? "" : shown};
}

fs::path shown_path(const fs::path& path) {
  const fs::path relative = path.lexically_relative(fs::current_path());
  return relative.empty() || *relative.begin() == ".." ? path : relative;
}

Warnings::Warnings(Terminal terminal, const Sources& sources,
                   const std::vector<const Mutant*>& expected)
    : terminal_(std::move(terminal)), sources_(sources) {
  for (const Mutant* mutant : expected) {
    if (mutant->known == Mutant::Known::nothing) {
      ++lines_[{mutant->id.file, mutant->start.line}].expected;
    }
  }
}

std::string Warnings::add(const Finding& finding) {
  const Mutant& mutant = finding.mutant;
  const Status status = finding.verdict.status;
  if (mutant.known != Mutant::Known::nothing) return "";

  Line& line = lines_.at({mutant.id.file, mutant.start.line});
  const auto [earlier, is_new] = line.statuses.emplace(mutant.id, status);
  if (!is_new && std::exchange(earlier->second, status) == status) return "";

  Function& function = functions_[{mutant.id.file, mutant.function}];
  if (status == Status::no_coverage) {
    function.unreached.push_back(finding);
  } else if (status == Status::killed || status == Status::timeout ||
             !finding.coverage.reaching.empty()) {
    function.reached = true;
  }

  if (status == Status::survived) line.survivors.push_back(finding);
  return line.statuses.size() == line.expected ? entry(std::exchange(line.survivors, {})) : "";
}

std::string Warnings::finish() {
  std::string text;
  for (auto& [place, line] : lines_) text += entry(std::exchange(line.survivors, {}));
  std::multimap<std::pair<std::string, Position>, std::string> unreached;
  for (auto& [place, function] : std::exchange(functions_, {})) {
    if (function.unreached.empty()) continue;
    sort_by_place(function.unreached);
    unreached.emplace(std::pair(place.first, function.unreached.front().mutant.start),
                      unreached_entries(place.second, function));
  }
  for (const auto& [place, entries] : unreached) text += entries;
  return text;
}

std::string Warnings::entry(std::vector<Finding> findings) const {
  sort_by_place(findings);
  std::string text;
  std::string last_reach;
  for (const Finding& finding : findings) {
    const bool first = text.empty();
    text += diagnostic(finding.mutant, first, (first ? "" : "also ") + headline(finding));
    if (first) text += excerpt(finding.mutant);
    const std::string own_reach = reach(finding, cases_);
    if (!own_reach.empty() && own_reach != last_reach) {
      text += fmt::format("{:>6} = {}\n", "", printable(own_reach));
    }
    last_reach = own_reach;
  }
  return text;
}

std::string Warnings::unreached_entries(const std::string& name, const Function& function) const {
  const std::vector<Finding>& findings = function.unreached;
  if (findings.size() < 2 || name.empty()) {
    std::string text;
    for (const Finding& finding : findings) text += entry({finding});
    return text;
  }
  std::set<int> lines;
  for (const Finding& finding : findings) lines.insert(finding.mutant.start.line);
  const std::string code = function.reached
                               ? fmt::format("line{} {} of {}", lines.size() > 1 ? "s" : "",
                                             fmt::join(lines, ", "), name)
                               : name;
  const Mutant& first = findings.front().mutant;
  return diagnostic(first, true,
                    fmt::format("no test reaches {} in {}, such as: {}",
                                counted(findings.size(), "mutant"), code, first.change));
}

std::string Warnings::diagnostic(const Mutant& mutant, bool first, const std::string& text) const {
  const std::string place =
      fmt::format("{}:{}:{}:", printable((terminal_.root / mutant.id.file).string()),
                  mutant.start.line, mutant.start.column);
  const auto colour = fmt::fg(first ? fmt::terminal_color::magenta : fmt::terminal_color::cyan);
  return fmt::format("{} {} {} [{}]\n", styled(terminal_, fmt::emphasis::bold, place),
                     styled(terminal_, fmt::emphasis::bold | colour, first ? "warning:" : "note:"),
                     printable(text), printable(to_string(mutant.id)));
}

std::string Warnings::excerpt(const Mutant& mutant) const {
  constexpr std::uint32_t longest_line = 240;
  const Source& source = sources_.at(mutant.id.file);
  const int number = source.line_at(mutant.span.begin);
  const Span line = source.span_of(number);
  if (line.end - line.begin > longest_line) return "";

  const std::uint32_t end = std::min(mutant.span.end, line.end);
  std::string before = printable(source.line_before(mutant.span.begin));
  before.erase(0, before.find_first_not_of(' '));
  std::string marked = printable(source.text({mutant.span.begin, end}));
  std::string code = before + marked + printable(source.text({end, line.end}));
  for (std::string* text : {&marked, &code}) text->erase(text->find_last_not_of(' ') + 1);
  const std::string marks = fmt::format("{:~<{}}", '^', width_of(marked));
  return fmt::format("{:>6} | {}\n{:>6} | {}{}\n", number, code, "",
                     std::string(width_of(before), ' '),
                     styled(terminal_, fmt::fg(fmt::terminal_color::green), marks));
}

std::string terminal_summary(const Report& report) {
  std::string text;
  if (!report.file_scores.empty()) {
    const auto rows = score_table(report);
    std::size_t width = 0;
    for (const auto& row : rows) width = std::max(width, width_of(printable(row.front())));
    for (const auto& row : rows) {
      text += fmt::format("\n{:{}} {:>9}", printable(row.front()), width,
                          fmt::join(row.begin() + 1, row.end(), " "));
    }
    text += "\n\n";
  }
  for (const std::string& sentence : conclusions(report)) text += printable(sentence) + "\n";
  return text;
}

}  // namespace evomut
