#include "mutator/scan/findings.h"

#include <algorithm>

#include "mutator/mutant/catalogue.h"

namespace evomut {
namespace {

using Known = Mutant::Known;
using Standing = Proposal::Standing;

/// A site that is right wherever either is.
std::optional<Site> safer(const std::optional<Site>& a, const std::optional<Site>& b) {
  if (!a || !b || !(a->span.contains(b->span) || b->span.contains(a->span))) return std::nullopt;
  if (a != b && std::max(a->kind, b->kind) == Site::Kind::lookup) return std::nullopt;
  const bool first = a->span == b->span ? a->kind <= b->kind : a->span.contains(b->span);
  Site site = first ? *a : *b;
  site.knows_line = a->knows_line || b->knows_line;
  site.in_constexpr = a->in_constexpr || b->in_constexpr;
  return site;
}

void join_edits(std::vector<Edit>& edits, std::vector<Edit> more) {
  for (Edit& edit : more) {
    const bool clashes = std::ranges::any_of(edits, [&](const Edit& known) {
      return known.file == edit.file &&
             (known.span == edit.span ||
              (known.span.begin < edit.span.end && edit.span.begin < known.span.end));
    });
    if (!clashes) edits.push_back(std::move(edit));
  }
  std::ranges::sort(edits);
}

/// Joins the sites, and what is known without a build, of two proposals that both make the mutant.
void join_opinions(Proposal& kept, const Proposal& other) {
  Mutant& mutant = kept.mutant;
  const Mutant& rival = other.mutant;
  const bool same_operands = mutant.site && rival.site &&
                             mutant.site->operands == rival.site->operands &&
                             mutant.divisor == rival.divisor;
  if (kept.tentative == other.tentative) {
    mutant.site = safer(mutant.site, rival.site);
  } else if (kept.tentative) {
    mutant.site = rival.site;
    kept.tentative = false;
  }
  // A proof must hold in the template as written too: libraries make instantiations that we miss.
  if (mutant.known != rival.known) {
    if (mutant.known == Known::equivalent) mutant.remark.clear();
    const bool invalid = mutant.known == Known::invalid || rival.known == Known::invalid;
    mutant.known = invalid ? Known::invalid : Known::nothing;
  }
  if (!same_operands) {
    if (mutant.site) mutant.site->operands.clear();
    mutant.divisor.reset();
  }
  if (mutant.changed_name != rival.changed_name) mutant.changed_name.clear();
}

}  // namespace

Proposal& Proposals::add(Proposal proposal) {
  const MutantId& id = proposal.mutant.id;
  const Span span = proposal.mutant.span;
  const auto [entry, is_new] = proposals_.try_emplace(
      {id.file, find_operator(id.op).number, span.begin, proposal.variant, span.end, id.attribute});
  Proposal& kept = entry->second;
  if (is_new) return kept = std::move(proposal);

  if (proposal.standing > kept.standing) std::swap(kept, proposal);
  if (proposal.standing == Standing::made) join_opinions(kept, proposal);
  kept.instances += proposal.instances;
  kept.mutant.emitted = kept.mutant.emitted || proposal.mutant.emitted;
  join_edits(kept.mutant.edits, std::move(proposal.mutant.edits));
  return kept;
}

std::vector<Proposal> Proposals::take() {
  std::vector<Proposal> taken;
  taken.reserve(proposals_.size());
  while (!proposals_.empty()) {
    taken.push_back(std::move(proposals_.extract(proposals_.begin()).mapped()));
  }
  return taken;
}

std::string pack(const ScanJob& job) { return pack_value(job); }
std::string pack(const UnitFindings& findings) { return pack_value(findings); }
ScanJob unpack_job(std::string_view bytes) { return unpack_value<ScanJob>(bytes); }
UnitFindings unpack_findings(std::string_view bytes) { return unpack_value<UnitFindings>(bytes); }

}  // namespace evomut
