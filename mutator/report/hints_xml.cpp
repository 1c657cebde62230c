#include "mutator/report/hints_xml.h"

#include "common/case_list.h"
#include "common/xml.h"
#include "mutator/report/mutant_xml.h"
#include "mutator/report/wording.h"

namespace evomut {

std::string hints_xml(const std::vector<const Mutant*>& mutants,
                      const std::function<Coverage(const Mutant&)>& coverage_of) {
  pugi::xml_document tree;
  pugi::xml_node root = tree.append_child("hints");
  for (const Mutant* mutant : mutants) {
    const Coverage coverage = coverage_of(*mutant);
    const pugi::xml_node element = root.append_child("mutant");
    set_id(element, mutant->id);
    xml::set(element, "id", to_string(mutant->id));
    xml::set(element, "line", mutant->start.line);
    xml::set(element, "column", mutant->start.column);
    xml::set(element, "function", mutant->function);
    xml::set(element, "change", mutant->change);
    xml::set(element, "known", known_name(mutant->known));
    xml::set(element, "probed", coverage.probed ? 1 : 0);
    xml::set(element, "reaching", format_case_list(coverage.reaching));
    xml::set(element, "differing", format_case_list(coverage.differing));
    xml::set_decimal(element, "cost", coverage.cost);
  }
  return xml::to_text(tree);
}

}  // namespace evomut
