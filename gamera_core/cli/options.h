#pragma once

#include <string>

#include "common/command_line.h"
#include "gamera_core/backend/backend.h"
#include "gamera_core/experiment/table.h"
#include "gamera_core/search.h"

namespace evomut::gamera {

/// What `run` and `experiment` both take.
struct Options {
  BackendSettings backend;
  Parameters parameters;
  Stop stop;
  fs::path out;
};

/// Declares these options beside the verb's own, and parses the line. `folder` is the default
/// output folder's name within evomut-out.
Options parse_options(CommandLine& line, const std::string& folder);

/// The name as it is registered. Throws Error, with the nearest.
std::string strategy_named(const std::string& name);

/// The version and the options, by name, for the record.
Facts facts_of(const Options& options);

}  // namespace evomut::gamera
