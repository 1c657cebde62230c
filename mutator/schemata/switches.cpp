#include "mutator/schemata/switches.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "mutator/runtime/page.h"

namespace evomut {
namespace {

/// Of two sites with one span, the one whose type matters less goes outside.
auto nesting_order(const Site& site) {
  return std::tuple(site.span.begin, ~site.span.end, site.kind, !site.operands.empty());
}

/// Whether an inner site holds an operand, or a part of one, which could then not be bound first.
bool crosses(const Site& inner, const Operand& operand) {
  return !operand.span.contains(inner.span) && inner.span.begin < operand.span.end &&
         operand.span.begin < inner.span.end;
}

}  // namespace

std::vector<Switches> group_by_site(const std::vector<const Mutant*>& mutants, bool probe_values) {
  std::map<Site, std::vector<const Mutant*>> by_site;
  for (const Mutant* mutant : mutants) {
    Site site = *mutant->site;
    if (!probe_values) site.operands.clear();
    by_site[site].push_back(mutant);
  }
  std::vector<Switches> groups;
  for (const auto& [site, members] : by_site) {
    for (std::size_t index = 0; index < members.size(); ++index) {
      if (index % EVOMUT_VARIANTS == 0) groups.push_back({site});
      groups.back().mutants.push_back(members[index]);
    }
  }
  std::ranges::stable_sort(groups, {}, [](const Switches& one) { return nesting_order(one.site); });

  std::uint32_t next = 0;
  for (auto outer = groups.begin(); outer != groups.end(); ++outer) {
    outer->first = next;
    next += outer->mutants.size();
    Site& site = outer->site;
    for (auto inner = outer + 1;
         inner != groups.end() && !site.operands.empty() && site.span.contains(inner->site.span);
         ++inner) {
      const auto crossed = [&](const Operand& operand) { return crosses(inner->site, operand); };
      if (std::ranges::any_of(site.operands, crossed)) site.operands.clear();
    }
  }
  return groups;
}

}  // namespace evomut
