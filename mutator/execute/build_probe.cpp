#include "mutator/execute/build_probe.h"

#include <algorithm>

#include "mutator/runner/family.h"
#include "mutator/runner/usage.h"

namespace evomut {

BuildProbe::BuildProbe(const Workspace& workspace)
    : mark_(workspace.state("building")), follows_a_miss_(fs::exists(mark_)) {
  write_file(mark_, "");
  page_.reset(EVOMUT_BUILD, unmutated_allowance.steps);
  set_tag(page_.tag());
}

BuildProbe::~BuildProbe() {
  set_tag(tag_for(no_page));
  if (concluded_ || (!follows_a_miss_ && page_->header.program_count == 0)) unlink(mark_.c_str());
}

std::set<fs::path> BuildProbe::programs() const {
  const unsigned count = std::min<unsigned>(page_->header.program_count, EVOMUT_PROGRAMS);
  std::set<fs::path> programs(page_->programs, page_->programs + count);
  if (count < page_->header.program_count) programs.insert("very many programs");
  return programs;
}

}  // namespace evomut
