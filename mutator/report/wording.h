#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "mutator/report/report.h"

/// The sentences and tables that several formats share, as plain text.
namespace evomut {

/// "1 mutant", "2 mutants"
std::string counted(std::size_t count, std::string_view noun);

/// As valid UTF-8 on one line, with no control character for a terminal to obey.
std::string printable(std::string_view text);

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
