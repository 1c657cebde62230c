#include "mutator/execute/survey.h"

#include <fmt/core.h>

#include <algorithm>

#include "common/error.h"
#include "common/progress.h"
#include "mutator/project/failure.h"
#include "mutator/project/product.h"

namespace evomut {
namespace {

bool lacks_a_file(const Unit& unit) {
  return unit.error.find("file not found") != std::string::npos ||
         unit.error.find("no such file") != std::string::npos;
}

}  // namespace

Scan survey(const Settings& settings, const Workspace& workspace, const Copy& copy, Build& build) {
  ScanRequest request{
      .root = workspace.root(),
      .product = product_files(settings, workspace.root(), copy.files(), build.compilations()),
      .compilations = build.compilations(),
      .originals = copy.originals(),
      .skip_calls = settings.skip_calls,
      .cache = workspace.state("scan"),
      .jobs = settings.jobs};
  Scan found = scan(request);
  const auto failed = [](const Unit& unit) { return !unit.error.empty(); };
  if (std::ranges::any_of(found.units, failed) && build.holds("")) {
    // Either the project does not compile, or a header is only made in the course of the build.
    build.forget();
    copy.instrument({});
    request.originals.clear();
    if (const Finished done = build.make("surveyed", false); done.status != 0) {
      throw_build_error("build", done.out, "Fix that, or build less with --target.");
    }
    if (std::ranges::any_of(found.units, lacks_a_file)) found = scan(request);
  }
  for (std::size_t index = 0; index < found.units.size(); ++index) {
    if (!failed(found.units[index])) continue;
    progress::note(fmt::format(
        "warning: Clang cannot parse {}, so code that only it holds gets no mutants and is not in "
        "the score. Guard what Clang rejects with #ifndef __clang__:\n{}",
        request.compilations[index].source.lexically_proximate(request.root).string(),
        last_lines(found.units[index].error, 8)));
  }
  if (found.inventory.files.empty()) {
    throw Error(Exit::usage,
                "the build compiles no product file that can be parsed: name the files to mutate "
                "with --files, and check that the build includes the tests");
  }
  return found;
}

}  // namespace evomut
