#include "mutator/report/analysis_xml.h"

#include <map>

#include "common/xml.h"
#include "mutator/mutant/catalogue.h"

namespace evomut {

std::string analysis_xml(const std::vector<LocationCount>& counts,
                         const std::set<std::string>& chosen) {
  pugi::xml_document tree;
  pugi::xml_node root = tree.append_child("analysis");
  std::map<std::string_view, pugi::xml_node> operators;
  for (const OperatorInfo& info : catalogue()) {
    const pugi::xml_node element = operators[info.code] = root.append_child("operator");
    xml::set(element, "code", info.code);
    xml::set(element, "attributes", info.attributes);
  }
  for (const LocationCount& count : counts) {
    if (!chosen.contains(count.op)) continue;
    const pugi::xml_node element = operators.at(count.op).append_child("file");
    xml::set(element, "path", count.file);
    xml::set(element, "locations", count.locations);
  }
  return xml::to_text(tree);
}

}  // namespace evomut
