#include "gamera_core/backend/journal.h"

#include <fmt/core.h>

#include "common/case_list.h"
#include "common/csv.h"
#include "common/error.h"
#include "common/progress.h"
#include "common/wording.h"

namespace evomut::gamera {

Journal::Journal(fs::path file, const std::string& key, std::size_t cases)
    : file_(std::move(file)) {
  const std::string header = csv_row({"mutant of " + key, "valid", "killers", "seconds"});
  std::string text = fs::exists(file_) ? read_file(file_) : "";
  text.resize(text.rfind('\n') + 1);  // A crash may have left half a row.
  if (!text.starts_with(header)) text = header;
  try {
    for (CsvReader table(text, file_); table.next();) {
      results_[table.integer(table.header().front())] = {
          .valid = table.integer("valid") != 0,
          .killers = parse_case_list(table.text("killers"), cases),
          .seconds = table.number("seconds")};
    }
  } catch (const Error& error) {
    throw Error(Exit::failure,
                fmt::format("{} is damaged ({}). Delete it", file_.string(), error.what()));
  }
  write_file(file_, text);
  if (!results_.empty()) {
    progress::note(
        fmt::format("note: going on with {} from {}. Delete it if the program or its "
                    "tests have changed",
                    counted(results_.size(), "result"), file_.string()));
  }
}

void Journal::add(std::size_t mutant, const Result& result) {
  append_file(file_, fmt::format("{},{:d},{},{}\n", mutant, result.valid,
                                 format_case_list(result.killers), result.seconds));
  results_[mutant] = result;
}

}  // namespace evomut::gamera
