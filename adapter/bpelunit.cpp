#include "adapter/bpelunit.h"

#include <algorithm>
#include <array>

#include "adapter/mutator.h"
#include "common/error.h"
#include "common/xml.h"

namespace evomut::adapter {
namespace {

struct Meaning {
  std::string_view outcome;  ///< evomut's.
  std::string_view result;   ///< BPELUnit's.
  std::string_view message;
};

constexpr std::array<Meaning, 6> kMeanings = {{{"passed", "PASSED", "Passed"},
                                               {"failed", "FAILED", "Failed"},
                                               {"crashed", "ERROR", "Crashed"},
                                               {"timedOut", "ABORTED", "Timed out"},
                                               {"skipped", "PASSED", "Skipped"},
                                               {"notRun", "ERROR", "Not run"}}};

const Meaning& meaning_of(std::string_view Meaning::* column, const std::string& word,
                          const std::string& source) {
  const auto* found = std::ranges::find(kMeanings, word, column);
  if (found == kMeanings.end()) {
    throw Error(Exit::usage,
                source + " has the unknown result '" + word + "'. Make it again with run");
  }
  return *found;
}

pugi::xml_node add_artefact(pugi::xml_node parent, const char* kind, const std::string& name,
                            const Meaning& meaning) {
  const pugi::xml_node element = parent.append_child(kind);
  xml::set(element, "name", name);
  xml::set(element, "result", meaning.result);
  xml::set(element, "message", meaning.message);
  return element;
}

/// What BPELUnit has no attribute for travels as <state name="ATTRIBUTE">VALUE</state>.
void add_states(pugi::xml_node artefact, pugi::xml_node origin) {
  for (const pugi::xml_attribute attribute : origin.attributes()) {
    if (attribute.name() == std::string_view("outcome")) continue;
    const pugi::xml_node state = artefact.append_child("state");
    xml::set(state, "name", attribute.name());
    xml::set_content(state, xml::get(origin, attribute.name()));
  }
}

void restore_states(pugi::xml_node artefact, pugi::xml_node target) {
  for (const pugi::xml_node state : artefact.children()) {
    if (xml::local_name(state) != "state") continue;
    for (const char* name : {"invalid", "test", "name", "occurrence", "seconds"}) {
      if (xml::get(state, "name") == name) xml::set(target, name, xml::content(state));
    }
  }
}

std::string title_of(pugi::xml_node test_case) {
  std::string title = xml::get(test_case, "test");
  const std::string name = xml::get(test_case, "name");
  const std::string occurrence = xml::get(test_case, "occurrence");
  if (!name.empty() && name != title) title += ": " + name;
  return occurrence == "1" ? title : title + " (" + occurrence + ")";
}

}  // namespace

std::string to_bpelunit(std::string_view results, const std::string& suite) {
  const pugi::xml_document given = parse_answer(results, "results");
  const pugi::xml_node origin = given.document_element();
  const auto meaning = [&](pugi::xml_node test_case) -> const Meaning& {
    return meaning_of(&Meaning::outcome, xml::get(test_case, "outcome"), kAnswer);
  };

  const pugi::xml_node first_failure =
      origin.find_child([&](pugi::xml_node each) { return meaning(each).result != "PASSED"; });
  Meaning overall = first_failure ? meaning(first_failure) : kMeanings.front();
  if (origin.attribute("invalid")) overall.message = "Invalid mutant";

  pugi::xml_document tree;
  const pugi::xml_node root = add_artefact(tree, "testResult", "Test Suite " + suite, overall);
  xml::set(root, "xmlns", "http://www.bpelunit.org/schema/testResult");
  add_states(root, origin);
  for (const pugi::xml_node each : origin.children("case")) {
    const auto test_case =
        add_artefact(root, "testCase", "Test Case " + title_of(each), meaning(each));
    add_states(test_case, each);
    const auto track =
        add_artefact(test_case, "partnerTrack", "Partner Track client", meaning(each));
    xml::set(add_artefact(track, "activity", "Run", meaning(each)), "type", "SendReceiveSync");
  }
  return xml::to_text(tree);
}

std::string from_bpelunit(std::string_view text, const std::string& source) {
  const pugi::xml_document given = xml::parse(text, "testResult", source);
  pugi::xml_document tree;
  pugi::xml_node root = tree.append_child("results");
  xml::set(root, "source", source);
  restore_states(given.document_element(), root);
  for (const pugi::xml_node test_case : given.document_element().children()) {
    if (xml::local_name(test_case) != "testCase") continue;
    const pugi::xml_node element = root.append_child("case");
    restore_states(test_case, element);
    if (!element.attribute("name")) xml::set(element, "name", xml::get(test_case, "name"));
    xml::set(element, "outcome",
             meaning_of(&Meaning::result, xml::get(test_case, "result"), source).outcome);
  }
  return xml::to_text(tree);
}

}  // namespace evomut::adapter
