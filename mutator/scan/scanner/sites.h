#pragma once

#include "mutator/scan/scanner/change.h"
#include "mutator/scan/scanner/constants.h"
#include "mutator/scan/scanner/tables.h"

namespace evomut {

/// Chooses where the switch for a change can go.
class Sites {
 public:
  Sites(const clang::ASTContext& ast, const Source& source, const Tree& tree, Constants& constants)
      : ast_(ast), source_(source), tree_(tree), constants_(constants) {}

  /// Sets the site and the divisor of a mutant that has its edits. `node` is the change's.
  void choose(const Node& node, const Change& change, Mutant& mutant);

  /// Where the loop's rounds can be counted, if the node is a loop.
  std::optional<std::pair<std::string, Loop>> loop(const Node& node) const;

  /// The braces, if the node is the body of a function that lies in no other.
  std::optional<Place> body(const Node& node) const;

  /// Whether calls could run now one copy of that body and now another, and not tell.
  bool can_alternate(const Node& node, const Place& body) const;

 private:
  const Node* last_barrier(const Node& start);
  bool is_held_by_pragma(const Node& node) const;
  bool can_hold_statement(const Node& node) const;
  std::optional<Site::Kind> kind_at(const Node& node, const std::optional<Value>& edited) const;
  std::optional<Site> site_at(const Node& node, Site::Kind kind, const Mutant& mutant) const;
  bool choose_probe(const Node& node, const Change& change, Mutant& mutant);
  bool choose_lookup(const Node& node, Mutant& mutant);
  bool allows_statements(const Node& node) const;

  const clang::ASTContext& ast_;
  const Source& source_;
  const Tree& tree_;
  Constants& constants_;
  Tables tables_{ast_, tree_};
};

}  // namespace evomut
