#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "mutator/mutant/mutant.h"

namespace pugi {
class xml_node;
}

namespace evomut {

/// A mutant as a document that stands alone (schemas/mutant.xsd).
struct MutantDocument {
  std::filesystem::path project;
  Mutant mutant;  ///< Its id, start, change and edits. Without edits: the unmutated program.
  std::map<std::string, std::string> hashes;  ///< Of each file that it edits, before the edits.
};

std::string to_xml(const MutantDocument& document);

/// Throws Error, naming `source`.
MutantDocument parse_mutant(std::string_view text, const std::string& source);

/// A mutant's document, saved as a file.
struct WrittenMutant {
  MutantId id;
  std::string path;
};

/// schemas/written.xsd
std::string to_xml(const std::vector<WrittenMutant>& written);

/// Gives an element the four fields, as attributes.
void set_id(pugi::xml_node element, const MutantId& id);

}  // namespace evomut
