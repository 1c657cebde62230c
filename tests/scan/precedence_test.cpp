// Random expressions, written with no space and no needless parenthesis: a swapped operator must
// give the value of the same tree with that one node changed.

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <memory>
#include <random>

#include "tests/scan/sample.h"
#include "tests/scan/trial.h"

namespace evomut::testing {
namespace {

struct Sign {
  std::string_view text;
  int precedence;
  long (*apply)(long, long);
};

#define SIGN(op, precedence)                                       \
  Sign {                                                           \
    #op, precedence, [](long a, long b) -> long { return a op b; } \
  }
// NOLINTBEGIN(bugprone-macro-parentheses)
constexpr std::array kSigns = {SIGN(+, 8),  SIGN(-, 8),  SIGN(<, 7),  SIGN(<=, 7), SIGN(>, 7),
                               SIGN(>=, 7), SIGN(==, 6), SIGN(!=, 6), SIGN(&, 5),  SIGN(^, 4),
                               SIGN(|, 3),  SIGN(&&, 2), SIGN(||, 1), SIGN(*, 9)};
// NOLINTEND(bugprone-macro-parentheses)

struct Term {
  const Sign* sign = nullptr;
  std::unique_ptr<Term> left;
  std::unique_ptr<Term> right;
  long leaf = 0;
  std::size_t offset = 0;  ///< Of its sign in the source.
};

std::unique_ptr<Term> grow(std::mt19937& random, int size) {
  auto term = std::make_unique<Term>();
  if (size == 0) {
    term->leaf = static_cast<long>(random() % 19) - 9;
    return term;
  }
  const int left = static_cast<int>(random() % size);
  term->sign = &kSigns.at(random() % kSigns.size());
  term->left = grow(random, left);
  term->right = grow(random, size - 1 - left);
  return term;
}

void write(Term& term, int least_precedence, std::string& source) {
  if (term.sign == nullptr) {
    if (term.leaf < 0 && source.ends_with('-')) source += ' ';
    source += std::to_string(term.leaf) + 'L';
    return;
  }
  const bool wraps = term.sign->precedence < least_precedence;
  if (wraps) source += '(';
  write(*term.left, term.sign->precedence, source);
  term.offset = source.size();
  source += term.sign->text;
  write(*term.right, term.sign->precedence + 1, source);
  if (wraps) source += ')';
}

long value(const Term& term, std::size_t offset, const Sign& other) {
  if (term.sign == nullptr) return term.leaf;
  return (term.offset == offset ? other : *term.sign)
      .apply(value(*term.left, offset, other), value(*term.right, offset, other));
}

TEST_CASE("swapping an operator keeps the tree") {
  std::mt19937 random(1);
  std::string source;
  std::vector<std::unique_ptr<Term>> terms;
  for (int line = 0; line < 40; ++line) {
    source += "long f" + std::to_string(line) + "(){return ";
    write(*terms.emplace_back(grow(random, 4)), 0, source);
    source += ";}\n";
  }

  const Inventory inventory = Sample({{"a.cpp", source}}).inventory();
  std::vector<std::string> variants;
  std::vector<long> expected;
  for (const char* code : {"ARB", "ROR", "LOR", "COR"}) {
    for (const Mutant& mutant : mutants_of(inventory, code)) {
      const std::string sign = mutant.change.substr(mutant.change.rfind(' ') + 1);
      const auto* other = std::ranges::find(kSigns, sign, &Sign::text);
      if (other == kSigns.end()) continue;  // It might divide by zero.
      const std::string line = edited_line(inventory, mutant);
      variants.push_back("long observe" + line.substr(line.find('(')));
      expected.push_back(value(*terms.at(mutant.start.line - 1), mutant.span.begin, *other));
    }
  }
  REQUIRE(variants.size() > 300);
  const std::vector<std::string> results = outcomes(variants);
  for (std::size_t index = 0; index < variants.size(); ++index) {
    INFO(variants[index]);
    CHECK(results[index] == std::to_string(expected[index]));
  }
}

}  // namespace
}  // namespace evomut::testing
