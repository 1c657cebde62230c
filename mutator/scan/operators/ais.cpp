// Operator: 35
// Fault: Add `++` or `--`, before or after, to a read of a numeric variable.
// Groups: traditional noisy
// Attributes: 4
// Example: `return price * count;` => `return price * --count;`
// Killed by: a test that checks the exact result, and whatever uses the variable later.

#include "mutator/scan/queries/builtin.h"

namespace evomut::ais {

void on_stmt(const clang::Stmt& stmt, Scene& scene) {
  const clang::Expr* read = as_numeric_read(stmt, scene);
  if (read == nullptr || read->isModifiableLvalue(scene.ast()) != clang::Expr::MLV_Valid) return;
  // Before C++14, a constexpr function changes nothing.
  const clang::FunctionDecl* function = scene.function();
  if (function && function->isConstexpr() && !scene.ast().getLangOpts().CPlusPlus14) return;

  const clang::SourceRange range = read->getSourceRange();
  const std::string name = scene.text(range);
  int attribute = 0;
  for (const auto opcode :
       {clang::UO_PreInc, clang::UO_PreDec, clang::UO_PostInc, clang::UO_PostDec}) {
    const std::string sign = clang::UnaryOperator::getOpcodeStr(opcode).str();
    const bool is_postfix = clang::UnaryOperator::isPostfix(opcode);
    scene.add(with_unary(
        {.at = range,
         .words = "replace " + name + " with " + (is_postfix ? name + sign : sign + name),
         .edits = {is_postfix ? insert_after(range, sign) : insert_before(range, sign)},
         .node = read,
         .attribute = ++attribute},
        opcode, *read, scene));
  }
}

}  // namespace evomut::ais
