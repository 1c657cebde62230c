#pragma once

#include <map>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "mutator/mutant/packer.h"

/// What scan() and the program evomut-scan say to each other, about one translation unit.
namespace evomut {

struct ScanJob {
  std::string root;                ///< Canonical, like the other paths.
  std::vector<std::string> flags;  ///< What the compiler takes for granted, then its arguments.
  std::string source;
  bool is_c = false;
  std::map<std::string, std::string> product;    ///< The name of each product file, by its path.
  std::map<std::string, std::string> originals;  ///< What to read in the place of a file.
  std::vector<std::string> skip_calls;
};

/// A piece of a product file.
struct Place {
  std::string file;
  Span span;
  auto operator<=>(const Place&) const = default;
};

/// A mutant as far as it is known, before every unit has had its say.
struct Proposal {
  enum class Standing { support, made, veto };
  Mutant mutant;  ///< Without what merge.h adds.
  std::string variant;
  Standing standing = Standing::made;
  bool tentative = false;  ///< Seen only in a template as written. Instantiations know better.
  Place anchor;            ///< The node that was visited.
  unsigned instances = 0;  ///< How many instantiations of the anchor made it.
};

/// Holds each mutant once, in the order of their numbers within a file and an operator.
class Proposals {
 public:
  /// Joins it with what is known of the same mutant: the more cautious opinion wins.
  Proposal& add(Proposal proposal);

  std::vector<Proposal> take();

 private:
  using Key = std::tuple<std::string, int, std::uint32_t, std::string, std::uint32_t, int>;
  std::map<Key, Proposal> proposals_;
};

/// A comment `evomut: ignore`.
struct Ignore {
  Span comment;
  Span covers;
  auto operator<=>(const Ignore&) const = default;
};

/// What a unit tells about one product file.
struct FileFindings {
  std::set<Loop> loops;
  std::map<Span, bool> bodies;  ///< Of functions: whether each can stand twice.
  std::set<Ignore> ignores;
  std::set<Span> constant;             ///< Code that the compiler may run to get a constant.
  std::map<Span, unsigned> instances;  ///< How many instantiations have a node at each span.
};

/// What a result depends on. Paths are absolute, and their links are not resolved.
struct Inputs {
  std::set<std::string> files;

  /// What was sought in vain: a file of one of these names, in one of these folders, might be read
  /// in the place of another. There are too many pairs to list.
  std::set<std::string> missed_names;
  std::set<std::string> missed_folders;

  void merge(Inputs& other) {
    files.merge(other.files);
    missed_names.merge(other.missed_names);
    missed_folders.merge(other.missed_folders);
  }
};

struct UnitFindings {
  std::string error;
  Inputs inputs;
  std::set<std::string> files;  ///< Unit::files
  std::map<std::string, FileFindings> product;
  std::vector<Proposal> proposals;

  /// The product's classes and constants that each class mentions. Other code counts as class "".
  std::map<std::string, std::set<std::string>> mentions;
};

auto fields(Is<ScanJob> auto& v) {
  return std::tie(v.root, v.flags, v.source, v.is_c, v.product, v.originals, v.skip_calls);
}
auto fields(Is<Place> auto& v) { return std::tie(v.file, v.span); }
auto fields(Is<Proposal> auto& v) {
  return std::tie(v.mutant, v.variant, v.standing, v.tentative, v.anchor, v.instances);
}
auto fields(Is<Ignore> auto& v) { return std::tie(v.comment, v.covers); }
auto fields(Is<FileFindings> auto& v) {
  return std::tie(v.loops, v.bodies, v.ignores, v.constant, v.instances);
}
auto fields(Is<Inputs> auto& v) { return std::tie(v.files, v.missed_names, v.missed_folders); }
auto fields(Is<UnitFindings> auto& v) {
  return std::tie(v.error, v.inputs, v.files, v.product, v.proposals, v.mentions);
}

std::string pack(const ScanJob& job);
std::string pack(const UnitFindings& findings);
ScanJob unpack_job(std::string_view bytes);
UnitFindings unpack_findings(std::string_view bytes);

}  // namespace evomut
