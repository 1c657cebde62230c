#pragma once

#include "mutator/scan/findings.h"
#include "mutator/scan/scanner/sites.h"

namespace evomut {

/// Turns the operators' changes, and what else the tree shows, into a unit's findings.
class Collector {
 public:
  Collector(clang::ASTContext& ast, const Source& source, const Tree& tree, UnitFindings& findings);

  /// Notes a node that the operators are about to visit.
  void visit(const Node& node);

  void propose(std::string_view code, const Node& visited, const Change& change,
               Proposal::Standing standing);

  void finish();

 private:
  bool is_skipped(const Node& node, const Change& change) const;
  void describe(const Node& node, const Change& change, Mutant& mutant);
  void find_ignores(const std::string& file);

  clang::ASTContext& ast_;
  const Source& source_;
  const Tree& tree_;
  UnitFindings& findings_;
  Constants constants_;
  Sites sites_;
  llvm::DenseSet<const clang::Decl*> emitted_;
  Proposals proposals_;
  std::set<std::pair<Span, const clang::Decl*>> instances_seen_;
  std::set<std::pair<const Proposal*, const clang::Decl*>> instances_counted_;
};

}  // namespace evomut
