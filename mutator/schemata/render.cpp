#include "mutator/schemata/render.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "mutator/schemata/conditionals.h"

namespace evomut {
namespace {

constexpr int first_spare_line = 10'000'000;

std::string at_run_time(bool in_constexpr, const std::string& condition) {
  return in_constexpr ? "(EVOMUT_AT_RUN_TIME && " + condition + ")" : condition;
}

std::string line_mark(int line) { return fmt::format("\n#line {}\n", line); }

/// What stands before each copy of an expression. A parenthesis follows it.
const char* opening(Site::Kind kind) {
  if (kind == Site::Kind::discarded) return "(void)(";
  return kind == Site::Kind::condition ? "static_cast<bool>(" : "(";
}

std::string operand_name(const Operand& operand) {
  return fmt::format("evomut_{}_{}", operand.span.begin, operand.span.end);
}

class Renderer {
 public:
  Renderer(std::string_view content, const std::vector<Switches>& groups,
           const std::vector<Loop>& loops)
      : content_(content), groups_(groups) {
    for (std::uint32_t offset = 0; offset < content.size(); ++offset) {
      if (content[offset] == '\n') line_ends_.push_back(offset);
    }
    for (const std::uint32_t start : after_conditionals(content)) {
      insertions_[start] = fmt::format("#line {}\n", line_of(start));
    }
    for (const Loop& loop : loops) {
      insertions_[loop.body] +=
          " if (" + at_run_time(loop.in_constexpr, "EVOMUT_STEP") + ") {} else ";
    }
  }

  Instrumented file(const std::vector<Span>& bodies, const std::string& runtime_header) {
    std::uint32_t done = content_.starts_with("\xEF\xBB\xBF") ? 3 : 0;
    out_.text = "#include \"" + runtime_header + "\"\n#line 1\n";
    for (const Span body : bodies) {
      const std::size_t first = first_site_from(body.begin);
      const std::size_t end = first_site_from(body.end);
      if (first == end) continue;
      original({done, body.begin}, {});
      const Switches& last = groups_[end - 1];
      out_.text += fmt::format("{{ if (EVOMUT_COLD({0}, {1})){2}{3} else{2}", groups_[first].first,
                               last.first + last.mutants.size() - groups_[first].first,
                               line_mark(line_of(body.begin)), text(body, false));
      original(body, {});
      out_.text += "}";
      done = body.end;
    }
    original({done, static_cast<std::uint32_t>(content_.size())}, {});
    return std::move(out_);
  }

 private:
  using Operands = std::vector<Operand>;

  int line_of(std::uint32_t offset) const {
    return static_cast<int>(std::ranges::lower_bound(line_ends_, offset) - line_ends_.begin()) + 1;
  }

  /// The span's text with the insertions that lie inside it, and at its end if `closed`.
  std::string text(Span span, bool closed) const {
    std::string result;
    std::uint32_t done = span.begin;
    for (auto next = insertions_.upper_bound(span.begin);
         next != insertions_.end() && next->first < span.end + (closed ? 1 : 0); ++next) {
      result.append(content_.substr(done, next->first - done)).append(next->second);
      done = next->first;
    }
    return result.append(content_.substr(done, span.end - done));
  }

  /// The span with the mutant's edits, if there is one, and with names for the operands.
  std::string edited(Span span, const Operands& operands, const Mutant* mutant) const {
    std::vector<Edit> edits = mutant == nullptr ? std::vector<Edit>() : mutant->edits;
    for (const Operand& operand : operands) {
      if (!span.contains(operand.span)) continue;
      edits.push_back({.span = operand.span, .text = " " + operand_name(operand) + " "});
    }
    std::ranges::stable_sort(edits, {}, &Edit::span);
    std::string result;
    std::uint32_t done = span.begin;
    for (const Edit& edit : edits) {
      result += text({done, edit.span.begin}, true) + edit.text;
      done = edit.span.end;
    }
    return result + text({done, span.end}, false);
  }

  /// Writes the span with the sites that it holds, and with names for the operands.
  void original(Span span, const Operands& operands) {
    std::uint32_t done = span.begin;
    const auto copy_to = [&](std::uint32_t end) {
      out_.text += edited({done, end}, operands, nullptr);
      if (const auto there = insertions_.find(end);
          there != insertions_.end() && done < end && end < span.end) {
        out_.text += there->second;
      }
    };
    for (std::size_t index = first_site_from(span.begin); index < groups_.size(); ++index) {
      const Span inner = groups_[index].site.span;
      if (inner.begin >= span.end) break;
      if (written_[index] || !span.contains(inner)) continue;
      copy_to(inner.begin);
      written_[index] = true;
      if (groups_[index].site.kind == Site::Kind::lookup) {
        lookup(groups_[index]);
      } else {
        site(groups_[index]);
      }
      done = inner.end;
    }
    copy_to(span.end);
  }

  std::size_t first_site_from(std::uint32_t offset) const {
    const auto begin_of = [](const Switches& group) { return group.site.span.begin; };
    return std::ranges::lower_bound(groups_, offset, {}, begin_of) - groups_.begin();
  }

  /// Gives each mutant the lines that its copy of the site will have.
  std::vector<Placement> place(const Switches& group) {
    const Lines lines{line_of(group.site.span.begin), line_of(group.site.span.end)};
    std::vector<Placement> placed;
    for (const Mutant* mutant : group.mutants) {
      const Lines spare{spare_line_, spare_line_ + lines.last - lines.first + 8};
      placed.push_back({mutant, lines, group.site.knows_line ? lines : spare});
      spare_line_ = spare.last + 1;
    }
    out_.placements.insert(out_.placements.end(), placed.begin(), placed.end());
    return placed;
  }

  /// An expression with a bit for each mutant whose value may differ now.
  std::string differences(const Site& site, const std::vector<Placement>& placed) const {
    if (site.operands.empty()) return "~0U";
    const std::string unmutated =
        opening(site.kind) + edited(site.span, site.operands, nullptr) + ")";
    std::string bits = "0U";
    for (std::size_t index = 0; index < placed.size(); ++index) {
      const Mutant& mutant = *placed[index].mutant;
      bits += line_mark(placed[index].variant.first) + "| (unsigned)(";
      if (mutant.divisor) {
        bits += fmt::format("({0}) == 0 || ({0}) == -1 || ",
                            edited(*mutant.divisor, site.operands, nullptr));
      }
      bits += fmt::format("{0} != {1}{2}) || EVOMUT_REAL_ZERO({0})) << {3}", unmutated,
                          opening(site.kind), edited(site.span, site.operands, &mutant), index);
    }
    return bits;
  }

  /// Reads a mutant's element in the place of the table's, where the subscripts lead to that.
  void lookup(const Switches& group) {
    const std::vector<Placement> placed = place(group);
    const std::string at = fmt::format("evomut_at{}", group.first);
    std::string& out = out_.text;
    out += fmt::format(" (*__extension__({{ EVOMUT_AUTO {} = &(", at);
    original(group.site.span, {});
    out += fmt::format("); static __typeof__(*{}) evomut_elements[] = {{", at);
    std::string bits = "0U";
    for (std::size_t index = 0; index < placed.size(); ++index) {
      const Mutant& mutant = *placed[index].mutant;
      const Element element = mutant.element.value();
      out += line_mark(placed[index].variant.first) + edited(element.span, {}, &mutant) + ",";
      bits += fmt::format(" | (unsigned)({0} == (__typeof__({0}))({1}) + {2}) << {3}", at,
                          text(group.site.table, false), element.index, index);
    }
    out += fmt::format(
        "}};{0}unsigned evomut_bits; EVOMUT_ON({1}, {2}, evomut_bits = {3}) && evomut_bits >> "
        "evomut_variant & 1 ? evomut_elements + evomut_variant : {4}; }})) ",
        line_mark(placed[0].site.last), group.first, placed.size(), bits, at);
  }

  void site(const Switches& group) {
    const Site& site = group.site;
    const std::vector<Placement> placed = place(group);
    const Lines lines = placed[0].site;
    const bool statement = site.kind == Site::Kind::statement;
    const bool probed = !site.operands.empty();
    const char* const open = opening(site.kind);
    std::string& out = out_.text;

    out += statement ? "{ " : " (";
    if (probed) {
      out += "__extension__({ ";
      for (const Operand& operand : site.operands) {
        if (lines.first != lines.last) out += line_mark(line_of(operand.span.begin));
        out += "EVOMUT_AUTO " + operand_name(operand) + (operand.promote ? " = +(" : " = (");
        original(operand.span, {});
        out += "); ";
      }
      out += fmt::format("!(!evomut_done[{0}] && evomut_ask({0}, {1}, {2})){3}", group.first,
                         placed.size(), differences(site, placed), line_mark(lines.first));
    } else {
      const std::string on = fmt::format("EVOMUT_ON({}, {}, ~0U)", group.first, placed.size());
      out += (statement ? "if (!" : "!") + at_run_time(site.in_constexpr, on);
    }
    out += statement ? ") { " : fmt::format(" ? {}", open);
    original(site.span, site.operands);
    out += statement ? " }" : ")";

    for (std::size_t index = 0; index < placed.size(); ++index) {
      const bool last = index + 1 == placed.size();
      const std::string chosen = fmt::format("evomut_variant == {}", index);
      const std::string variant = edited(site.span, site.operands, placed[index].mutant);
      out += line_mark(placed[index].variant.first);
      if (statement) {
        out += fmt::format("else {}{{ {} }}", last ? "" : "if (" + chosen + ") ", variant);
      } else {
        out += fmt::format(": {}{}{})", last ? "" : chosen + " ? ", open, variant);
      }
    }
    out += line_mark(lines.last) + (probed ? "; })" : "") + (statement ? "}" : ") ");
  }

  std::string_view content_;
  const std::vector<Switches>& groups_;
  std::vector<bool> written_ = std::vector<bool>(groups_.size());
  std::vector<std::uint32_t> line_ends_;
  std::map<std::uint32_t, std::string> insertions_;
  int spare_line_ = first_spare_line;
  Instrumented out_;
};

}  // namespace

Instrumented render(std::string_view content, const std::vector<Switches>& groups,
                    const std::vector<Loop>& loops, const std::vector<Span>& bodies,
                    const std::string& runtime_header) {
  return Renderer(content, groups, loops).file(bodies, runtime_header);
}

}  // namespace evomut
