#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "mutator/project/build.h"
#include "mutator/scan/scan.h"
#include "mutator/schemata/diagnostics.h"
#include "mutator/schemata/render.h"

namespace evomut {

/// A mutant's switch in the build.
struct Switch {
  std::uint32_t site = 0;
  std::uint32_t variant = 0;
  std::uint32_t number() const { return site + variant; }
  std::uint32_t bit() const { return 1U << variant; }
};

/// One build that holds many mutants. It keeps the switches of earlier commands in files that have
/// not changed, so that those need not be compiled again.
class Schemata {
 public:
  Schemata(const Workspace& workspace, const Copy& copy, Build& build, const Scan& scan);

  /// Builds with a switch for each of these mutants that can have one: those whose switch does not
  /// compile go without. With `plain`, builds the project as it is.
  /// Throws Error if the project itself does not build.
  void build(const std::vector<const Mutant*>& wanted, bool plain);

  /// Whether the last such call has left nothing for this one to do.
  bool covers(const std::vector<const Mutant*>& wanted, bool plain) const;

  std::optional<Switch> switch_of(const Mutant& mutant) const;

  /// From now on these mutants count as having no switch, though the build holds it. Returns their
  /// number.
  std::size_t distrust(const std::function<bool(Switch)>& distrusted);

  /// The same for the mutants of a file, until the next build.
  std::size_t bypass(const std::string& file);

  /// Stands for the build as it is, switches included.
  const std::string& stamp() const { return stamp_; }

  /// Whether the file's switches hold copies of code that has a name in the object file, such as a
  /// lambda. Objects made from it must then not be linked with objects made from the true file.
  bool renames_symbols(const std::string& file) const { return renaming_.contains(file); }

  /// What is kept between commands, about one product file. Mutants are named by their ID.
  struct FileState {
    std::string hash;
    std::uint32_t first_switch = 0;
    std::uint32_t capacity = 0;
    std::set<std::string> switched;
    std::set<std::string> distrusted;
    std::set<std::string> refused;  ///< Their switches did not compile.
    bool has_extras = true;         ///< Step counters in loops, and plain copies of bodies.
  };

 private:
  bool lacks_switch(const Mutant& mutant) const;
  std::map<std::string, std::string> render_all(bool plain);
  void number(const std::string& file, std::vector<Switches>& groups);
  bool refuse_culprits(const std::string& output);
  bool refuse_at(std::span<const SourceLine> trail, Lines Placement::* lines);
  bool refuse_files(const std::string& output);
  std::vector<std::string> files_named(const std::string& spelling) const;
  void write(const std::map<std::string, std::string>& contents) const;

  const Workspace& workspace_;
  const Copy& copy_;
  Build& build_;
  const Scan& scan_;
  std::map<std::string, FileState> files_;
  std::map<std::string, std::vector<Placement>> placements_;
  std::unordered_map<const Mutant*, Switch> switches_;
  std::set<std::string> renaming_;
  std::string stamp_;
  bool plain_ = false;
};

}  // namespace evomut
