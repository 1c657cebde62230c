#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "mutator/mutant/inventory.h"
#include "mutator/store/store.h"

/// From an ID to its mutant.
namespace evomut {

/// Throws Error unless the text has the form of an ID.
MutantId require_id(const std::string& text);

/// Throws Error, with the nearest file, unless the inventory has this one.
void require_file(const Inventory& inventory, const std::string& file);

/// Throws Error, with the valid range or the nearest file, if there is none.
const Mutant& find_mutant(const Inventory& inventory, const MutantId& id);

/// A mutant of the last scan, which is far quicker to get than a new scan.
struct StoredMutant {
  Mutant mutant;
  std::map<std::string, ProductFile> files;  ///< Those that it edits, as they were scanned.

  /// One of the files that differs today, if any does.
  std::optional<std::string> changed_file(const std::filesystem::path& root) const;
};

/// Empty if the last scan has no such mutant.
std::optional<StoredMutant> stored_mutant(const Store& store, const MutantId& id);

}  // namespace evomut
