#include "mutator/mutant/catalogue.h"
#include "mutator/mutant/mutant.h"
#include "tests/fuzz/harness.h"

void evomut::fuzz::try_input(std::string_view input) {
  const std::optional<MutantId> id = parse_id(input);
  if (!id) return;
  require(parse_id(to_string(*id)) == id, "an ID reads back as it is printed");
  require(input.ends_with(id->file), "the file keeps its bytes");
  const OperatorInfo& info = find_operator(id->op);
  require(id->op == info.code || std::stoi(id->op) == info.number, "it is the named operator");
}
