#pragma once

#include <vector>

#include "mutator/execute/campaign.h"
#include "mutator/execute/reach.h"
#include "mutator/execute/rebuild.h"
#include "mutator/execute/unmutated.h"

namespace evomut {

/// A project that is built and probed.
struct Prepared {
  const Settings& settings;
  const Workspace& workspace;
  const Copy& copy;
  const Build& build;
  const Scan& scan;
  const Schemata& schemata;
  const Unmutated& unmutated;
  const Reach& reach;
  Crew& crew;
  Store& store;
};

Coverage coverage_of(const Mutant& mutant, const Schemata& schemata, const Reach& reach,
                     const Scan& scan);

/// Gives each mutant its verdict in the cheapest way: from the scan, the store or the probe, by its
/// switch, or by a build. Throws Unsteady.
Findings judge_mutants(const Prepared& project, const std::vector<const Mutant*>& mutants,
                       const Orders& orders);

}  // namespace evomut
