#include "common/html.h"

#include "common/files.h"
#include "mutator/report/formats.h"

extern "C" const char evomut_report_page[];
extern "C" const char evomut_report_viewer[];

namespace evomut {

void write_html(std::string_view json, const fs::path& file) {
  stream_file(file, [&](const Sink& write) {
    std::string_view page = evomut_report_page;
    const auto fill = [&](std::string_view mark, std::string_view script) {
      const std::size_t at = page.find(mark);
      write(page.substr(0, at));
      write(inline_script(script));
      page.remove_prefix(at + mark.size());
    };
    fill("@VIEWER@", evomut_report_viewer);
    fill("@REPORT@", json);
    write(page);
  });
}

}  // namespace evomut
