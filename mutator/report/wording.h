#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/wording.h"
#include "mutator/report/report.h"

/// The sentences and tables that several formats share, as plain text.
namespace evomut {

/// Empty where nothing is known.
std::string_view known_name(Mutant::Known known);

std::string change_with_remark(const Mutant& mutant);

/// "survived: replace < with <="
std::string headline(const Finding& finding);

/// Which cases reach a survivor, and whether its value differed in them. Empty if that is unknown.
std::string reach(const Finding& finding, const std::vector<ReportedCase>& cases);

/// A header, a row for each file, and the total. The first column is the file.
std::vector<std::vector<std::string>> score_table(const Report& report);

/// The score, what it leaves out, and after a matrix the cases that add nothing: a sentence each.
std::vector<std::string> conclusions(const Report& report);

}  // namespace evomut
