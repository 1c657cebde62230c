#include "mutator/scan/scanner/collector.h"

#include <clang/Basic/CharInfo.h>

#include "mutator/mutant/catalogue.h"
#include "mutator/scan/ignore.h"
#include "mutator/scan/scanner/named_constants.h"
#include "mutator/scan/scanner/rewrites.h"
#include "mutator/scan/scanner/source.h"
#include "mutator/scan/scanner/usage.h"

namespace evomut {
namespace {

/// What tells one instantiation of the node from another.
const clang::Decl* instance_of(const Node& node) {
  if (node.decl != nullptr) return node.decl;
  return node.function != nullptr ? node.function : node.owner;
}

/// What is the same for a node in a template and in its instantiations.
std::optional<Place> anchor_of(const Node& node, const Source& source) {
  if (node.decl == nullptr) return source.extent(node.stmt->getSourceRange());
  // Turned round, so that it differs from every expression's.
  auto name = source.extent(node.decl->getLocation());
  if (name) name->span.end = 0;
  return name;
}

std::string on_one_line(std::string_view words) {
  constexpr std::size_t kLongest = 120;
  std::string line;
  for (const char letter : words) {
    const bool continues_character = (letter & 0xC0) == 0x80;
    if (line.size() >= kLongest && !continues_character) return line + "...";
    if (!clang::isWhitespace(letter)) {
      line += letter;
    } else if (!line.ends_with(' ')) {
      line += ' ';
    }
  }
  return line;
}

/// The name of the function, or else the class, that the node is or is in.
std::string enclosing_name(const Node& node) {
  for (const Node* outer = &node; outer != nullptr; outer = outer->parent) {
    if (outer->as<clang::FunctionDecl>() || outer->as<clang::CXXRecordDecl>()) {
      return qualified_name(*outer->decl);
    }
  }
  return "";
}

/// `log()` in `log() << a << b`.
const clang::Expr& stream_of(const clang::Expr& expr) {
  const auto* call = dyn_cast<clang::CXXOperatorCallExpr>(&expr);
  const auto* binary = dyn_cast<clang::BinaryOperator>(&expr);
  if (call != nullptr && call->getOperator() == clang::OO_LessLess) {
    return stream_of(as_written(*call->getArg(0)));
  }
  return binary && binary->isTypeDependent() && binary->getOpcode() == clang::BO_Shl
             ? stream_of(as_written(*binary->getLHS()))
             : expr;
}

bool is_skipped_call(const clang::Expr& expr, const Source& source) {
  const clang::Expr& stream = stream_of(expr);
  if (&stream != &expr && source.is_in_skipped_macro(stream.getBeginLoc())) return true;
  const auto* call = dyn_cast<clang::CallExpr>(&stream);
  if (call == nullptr) return false;
  if (const auto* overloads = dyn_cast<clang::OverloadExpr>(call->getCallee())) {
    return source.is_skipped(overloads->getName().getAsString());
  }
  const auto* callee = dyn_cast_or_null<clang::NamedDecl>(call->getCalleeDecl());
  return callee != nullptr && (source.is_skipped(callee->getNameAsString()) ||
                               source.is_skipped(qualified_name(*callee)));
}

}  // namespace

Collector::Collector(clang::ASTContext& ast, const Source& source, const Tree& tree,
                     UnitFindings& findings)
    : ast_(ast),
      source_(source),
      tree_(tree),
      findings_(findings),
      constants_(ast, source, tree),
      sites_(ast, source, tree, constants_),
      emitted_(emitted_functions(ast, tree)) {}

void Collector::visit(const Node& node) {
  if (!node.in_instance) {
    if (const auto loop = sites_.loop(node)) {
      findings_.product[loop->first].loops.insert(loop->second);
    }
    if (const auto body = sites_.body(node))
      findings_.product[body->file].bodies[body->span] = sites_.can_alternate(node, *body);
    return;
  }
  const auto anchor = anchor_of(node, source_);
  if (anchor && instances_seen_.emplace(anchor->span, instance_of(node)).second) {
    ++findings_.product[anchor->file].instances[anchor->span];
  }
}

bool Collector::is_skipped(const Node& node, const Change& change) const {
  if (source_.is_in_skipped_macro(change.at.getBegin()) &&
      source_.is_in_skipped_macro(change.at.getEnd())) {
    return true;
  }
  for (const Node* outer = &node; outer != nullptr; outer = outer->parent) {
    if (outer->expr() != nullptr && is_skipped_call(*outer->expr(), source_)) return true;
  }
  return false;
}

void Collector::describe(const Node& node, const Change& change, Mutant& mutant) {
  mutant.change = on_one_line(change.words);
  mutant.remark = change.remark;
  mutant.function = enclosing_name(node);
  // A macro may turn its argument into a string, in which any change shows.
  const bool may_show = change.at.getBegin().isMacroID();
  if (change.is_invalid) {
    mutant.known = Mutant::Known::invalid;
  } else if (!change.proof.empty() && !may_show) {
    mutant.known = Mutant::Known::equivalent;
    mutant.remark = change.proof;
  }
  if (change.changed_class != nullptr && change.changed_class->getIdentifier() != nullptr) {
    mutant.changed_name = qualified_name(*change.changed_class);
  } else if (change.node != nullptr) {
    mutant.changed_name = constant_around(node, source_);
  }
  const clang::FunctionDecl* function = change.changed_function;
  if (function == nullptr) function = node.function;
  mutant.emitted = function == nullptr ||
                   (function->hasBody() && emitted_.contains(function->getCanonicalDecl()));
  if (node.stmt == change.node && node.stmt != nullptr && !change.is_invalid) {
    sites_.choose(node, change, mutant);
  }
}

void Collector::propose(std::string_view code, const Node& visited, const Change& change,
                        Proposal::Standing standing) {
  const auto at = source_.spelling(clang::CharSourceRange::getTokenRange(change.at));
  const auto anchor = anchor_of(visited, source_);
  const Node* found = change.node != nullptr ? tree_.find(*change.node, visited) : nullptr;
  const Node& node = found != nullptr ? *found : visited;
  if (!at || !anchor || is_skipped(node, change) ||
      !(source_.is_written(change.at.getBegin()) || source_.is_written(change.at.getEnd()))) {
    return;
  }

  Proposal proposal;
  proposal.variant = change.variant;
  proposal.standing = standing;
  proposal.tentative = visited.in_template;
  proposal.anchor = *anchor;
  if (proposal.variant.empty() && !change.edits.empty() && find_operator(code).attributes == 1) {
    proposal.variant = change.edits.front().text;
  }
  Mutant& mutant = proposal.mutant;
  mutant.id = {.op = std::string(code), .attribute = change.attribute, .file = at->file};
  mutant.span = at->span;
  if (standing != Proposal::Standing::veto) {
    mutant.edits = to_edits(change.edits, source_);
    // What one unit cannot edit, the others must not edit without it.
    if (mutant.edits.empty() && !change.edits.empty()) proposal.standing = Proposal::Standing::veto;
    describe(node, change, mutant);
    mutant.emitted = mutant.emitted && !mutant.edits.empty();
  }
  Proposal& joined = proposals_.add(std::move(proposal));
  if (visited.in_instance && instances_counted_.emplace(&joined, instance_of(visited)).second) {
    ++joined.instances;
  }
}

void Collector::find_ignores(const std::string& file) {
  const std::string_view content = source_.content(file);
  const auto line_around = [&](std::uint32_t offset) {
    return Span{static_cast<std::uint32_t>(content.rfind('\n', offset) + 1),
                static_cast<std::uint32_t>(std::min(content.find('\n', offset), content.size()))};
  };
  std::multimap<std::uint32_t, Ignore> below;
  for (const Outline::Comment& comment : source_.outline(file).comments) {
    if (!ignore_text(source_.text({file, comment.span}))) continue;
    const Span line = line_around(comment.span.begin);
    if (comment.follows_code || comment.next_token < line.end) {
      findings_.product[file].ignores.insert({comment.span, line});
    } else {
      below.emplace(comment.next_token, Ignore{comment.span, line_around(comment.next_token)});
    }
  }
  if (below.empty()) return;

  for (const Node& node : tree_.nodes()) {
    if (!node.is_product || node.in_instance) continue;
    const auto place =
        source_.extent(node.decl ? node.decl->getSourceRange() : node.stmt->getSourceRange());
    if (!place || place->file != file) continue;
    // By line, since attributes and empty macros may come before a declaration's first token.
    const Span line = line_around(place->span.begin);
    for (auto next = below.lower_bound(line.begin); next != below.upper_bound(line.end); ++next) {
      next->second.covers.end = std::max(next->second.covers.end, place->span.end + 1);
    }
  }
  for (const auto& [token, ignore] : below) findings_.product[file].ignores.insert(ignore);
}

void Collector::finish() {
  for (const auto& [file, id] : source_.product_files()) {
    findings_.product.try_emplace(file);
    if (llvm::StringRef(source_.content(file)).contains_insensitive("evomut")) find_ignores(file);
  }
  for (const Place& place : constants_.reached_code()) {
    findings_.product[place.file].constant.insert(place.span);
  }
  findings_.mentions = class_mentions(ast_, source_, tree_);
  add_constant_mentions(ast_, source_, tree_, findings_.mentions);
  findings_.proposals = proposals_.take();
}

}  // namespace evomut
