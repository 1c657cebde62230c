#include "mutator/cli/lookup.h"

#include <fmt/core.h>

#include "common/error.h"
#include "common/files.h"
#include "common/nearest.h"
#include "mutator/mutant/catalogue.h"

namespace evomut {

MutantId require_id(const std::string& text) {
  if (const std::optional<MutantId> id = parse_id(text)) return *id;
  throw Error(Exit::usage, fmt::format("'{}' is no ID, such as ROR:12:3:src/a.cpp. `evomut list` "
                                       "shows them",
                                       text));
}

void require_file(const Inventory& inventory, const std::string& file) {
  if (inventory.files.contains(file)) return;
  std::vector<std::string> files;
  files.reserve(inventory.files.size());
  for (const auto& [name, content] : inventory.files) files.push_back(name);
  throw Error(
      Exit::usage,
      fmt::format("{} is not among the files that are built and mutated; the nearest is {}. "
                  "--files chooses others",
                  file, nearest(file, files)));
}

const Mutant& find_mutant(const Inventory& inventory, const MutantId& id) {
  const OperatorInfo& info = find_operator(id.op);
  require_file(inventory, id.file);
  int locations = 0;
  for (const Mutant& mutant : inventory.mutants) {
    if (mutant.id.op != info.code || mutant.id.file != id.file) continue;
    if (mutant.id.location == id.location && mutant.id.attribute == id.attribute) return mutant;
    locations = mutant.id.location;
  }
  const std::string range = locations == 0 ? "no locations"
                                           : fmt::format("locations 1 to {} and attributes 1 to {}",
                                                         locations, info.attributes);
  throw Error(Exit::usage, fmt::format("there is no mutant {}: in that file, {} has {}",
                                       to_string(id), info.code, range));
}

std::optional<std::string> StoredMutant::changed_file(const fs::path& root) const {
  for (const auto& [name, file] : files) {
    if (!fs::exists(root / name) || read_file(root / name) != file.content) return name;
  }
  return std::nullopt;
}

std::optional<StoredMutant> stored_mutant(const Store& store, const MutantId& id) {
  std::optional<Mutant> mutant = store.mutant(id);
  if (!mutant) return std::nullopt;
  StoredMutant stored{.mutant = std::move(*mutant)};
  for (const Edit& edit : stored.mutant.edits) {
    if (!stored.files.contains(edit.file)) stored.files[edit.file] = store.file(edit.file);
  }
  return stored;
}

}  // namespace evomut
