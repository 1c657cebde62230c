#include "mutator/report/results_xml.h"

#include <algorithm>
#include <array>

#include "common/error.h"
#include "common/xml.h"

namespace evomut {
namespace {

/// In the order of Outcome.
constexpr std::array<std::string_view, 6> kOutcomes = {"passed",   "failed",  "crashed",
                                                       "timedOut", "skipped", "notRun"};

Outcome parse_outcome(const std::string& name, const std::string& source) {
  const auto* found = std::ranges::find(kOutcomes, name);
  if (found == kOutcomes.end()) {
    throw Error(Exit::usage,
                source + " has the unknown outcome '" + name + "'. Make it again with run");
  }
  return static_cast<Outcome>(found - kOutcomes.begin());
}

}  // namespace

Results results_of(const Baseline& baseline) {
  Results results{.source = "the suite", .probe_seconds = baseline.probe_seconds};
  for (const Baseline::Entry& test : baseline.tests) {
    results.seconds += test.seconds;
    for (const Case& each : test.cases) {
      results.cases.push_back({test.name, each.name, each.occurrence, each.seconds});
    }
  }
  return results;
}

Results results_of(Results unmutated, const Verdict& verdict) {
  unmutated.seconds = verdict.seconds;
  for (const Failure& failure : verdict.failures) {
    unmutated.cases.at(failure.test_case).outcome = failure.outcome;
  }
  if (verdict.status == Status::compile_error) {
    unmutated.invalid = verdict.reason;
    for (Results::Entry& entry : unmutated.cases) entry.outcome = Outcome::not_run;
  }
  return unmutated;
}

std::string to_xml(const Results& results) {
  pugi::xml_document tree;
  pugi::xml_node root = tree.append_child("results");
  xml::set_decimal(root, "seconds", results.seconds);
  xml::set_decimal(root, "probeSeconds", results.probe_seconds);
  if (results.invalid) xml::set(root, "invalid", *results.invalid);
  for (const Results::Entry& entry : results.cases) {
    const pugi::xml_node element = root.append_child("case");
    xml::set(element, "test", entry.test);
    xml::set(element, "name", entry.name);
    xml::set(element, "occurrence", entry.occurrence);
    xml::set(element, "outcome", kOutcomes.at(static_cast<std::size_t>(entry.outcome)));
    xml::set_decimal(element, "seconds", entry.seconds);
  }
  return xml::to_text(tree);
}

Results parse_results(std::string_view text, const std::string& source) {
  const pugi::xml_document tree = xml::parse(text, "results", source);
  const pugi::xml_node root = tree.document_element();
  Results results{.source = root.attribute("source") ? xml::get(root, "source") : source,
                  .seconds = root.attribute("seconds").as_double(),
                  .probe_seconds = root.attribute("probeSeconds").as_double()};
  if (root.attribute("invalid")) results.invalid = xml::get(root, "invalid");
  for (const pugi::xml_node element : root.children("case")) {
    results.cases.push_back({xml::get(element, "test"), xml::get(element, "name"),
                             element.attribute("occurrence").as_int(1),
                             element.attribute("seconds").as_double(),
                             parse_outcome(xml::get(element, "outcome"), results.source)});
  }
  return results;
}

}  // namespace evomut
