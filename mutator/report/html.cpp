#include "common/html.h"

#include "mutator/report/formats.h"

extern "C" const char evomut_report_page[];
extern "C" const char evomut_report_viewer[];

namespace evomut {

std::string html_report(std::string_view json) {
  std::string page = evomut_report_page;
  const auto fill = [&](std::string_view mark, std::string_view script) {
    page.replace(page.find(mark), mark.size(), inline_script(script));
  };
  // The later mark first, so that no search passes through what was filled in.
  fill("@REPORT@", json);
  fill("@VIEWER@", evomut_report_viewer);
  return page;
}

}  // namespace evomut
