#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "mutator/report/report.h"

namespace evomut {

/// In mutation-testing-report-schema.
std::string json_report(const Report& report);

/// A page that shows the JSON report, and needs no other file.
void write_html(std::string_view json, const std::filesystem::path& file);

/// The unnoticed mutants, in SARIF 2.1.0.
std::string sarif_report(const Report& report);

/// A summary for the page of a CI job.
std::string markdown_report(const Report& report);

/// mutants.csv, cases.csv, matrix.csv and run.csv.
void write_matrix(const Report& report, const std::filesystem::path& out);

}  // namespace evomut
