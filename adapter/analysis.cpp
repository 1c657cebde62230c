#include "adapter/analysis.h"

#include <strings.h>

#include "adapter/mutator.h"
#include "common/error.h"
#include "common/nearest.h"
#include "common/xml.h"

namespace evomut::adapter {

Analysis::Analysis(std::string_view text) {
  const pugi::xml_document tree = parse_answer(text, "analysis");
  for (const pugi::xml_node element : tree.document_element().children("operator")) {
    std::vector<Fold::File> files;
    for (const pugi::xml_node file : element.children("file")) {
      files.push_back({xml::get(file, "path"), file.attribute("locations").as_int()});
    }
    operators.push_back({static_cast<int>(operators.size()) + 1, xml::get(element, "code"),
                         element.attribute("attributes").as_int(), Fold(std::move(files))});
  }
}

const Operator& Analysis::find(const std::string& name) const {
  const std::string number = name.substr(name.starts_with('0') ? 1 : 0);  // As in m07-01-01.xml.
  std::vector<std::string> codes;
  for (const Operator& op : operators) {
    if (strcasecmp(op.code.c_str(), name.c_str()) == 0 || std::to_string(op.number) == number) {
      return op;
    }
    codes.push_back(op.code);
  }
  throw Error(Exit::usage, "there is no operator '" + name + "'. Give a number from 1 to " +
                               std::to_string(operators.size()) + ", or a code, such as " +
                               nearest(name, codes));
}

}  // namespace evomut::adapter
