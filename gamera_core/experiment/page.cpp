#include "gamera_core/experiment/page.h"

#include <sstream>

#include "common/html.h"
#include "common/wording.h"
#include "common/xml.h"

extern "C" const char evomut_experiment_page[];
extern "C" const char evomut_vega[];
extern "C" const char evomut_vega_lite[];

namespace evomut::gamera {
namespace {

void add_table(pugi::xml_node parent, const Table& table) {
  parent.append_child("h2").text() = table.title.c_str();
  pugi::xml_node element = parent.append_child("table");
  for (const auto& row : table.rows) {
    pugi::xml_node line = element.append_child("tr");
    for (const std::string& cell : row) {
      line.append_child(&row == table.rows.data() ? "th" : "td").text() = printable(cell).c_str();
    }
  }
}

void add_data(pugi::xml_node parent, const Table& table) {
  pugi::xml_node element = parent.append_child("pre");
  xml::set(element, "id", table.title + "-data");
  xml::set(element, "hidden", "");
  element.text() = to_csv(table).c_str();
}

std::string markup(const pugi::xml_document& fragment) {
  std::ostringstream text;
  fragment.print(text, "", pugi::format_raw | pugi::format_no_empty_element_tags);
  return text.str();
}

}  // namespace

std::string experiment_page(const Figures& figures, const Facts& facts) {
  pugi::xml_document tables;
  for (const Table& table : figures.readable) add_table(tables, table);

  pugi::xml_document record;
  add_table(record, table_of(facts));
  add_data(record, figures.curves);
  add_data(record, figures.seeds);

  std::string page = evomut_experiment_page;
  const auto fill = [&](std::string_view mark, const std::string& text) {
    page.replace(page.find(mark), mark.size(), text);
  };
  // The later marks first, so that no search passes through what was filled in.
  fill("@VEGA_LITE@", inline_script(evomut_vega_lite));
  fill("@VEGA@", inline_script(evomut_vega));
  fill("@RECORD@", markup(record));
  fill("@TABLES@", markup(tables));
  return page;
}

}  // namespace evomut::gamera
