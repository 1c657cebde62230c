#include "gamera_core/traits.h"

#include <algorithm>
#include <bit>
#include <boost/container_hash/hash.hpp>
#include <cctype>
#include <cmath>
#include <set>
#include <unordered_map>

namespace evomut::gamera {
namespace {

// How much a trait may turn out to matter.
constexpr Probit::Belief kMuch{0, 1};
constexpr Probit::Belief kSome{0, 0.5};
constexpr Probit::Belief kLittle{0, 0.15};

std::set<std::string_view> words_of(std::string_view text) {
  const auto in_word = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
  std::set<std::string_view> words;
  for (auto begin = std::ranges::find_if(text, in_word); begin != text.end();) {
    const auto end = std::find_if_not(begin, text.end(), in_word);
    words.emplace(begin, end);
    begin = std::find_if(end, text.end(), in_word);
  }
  return words;
}

/// "Queue" for "Queue::push". A name without a scope is its own.
std::string_view scope_of(std::string_view name) { return name.substr(0, name.rfind("::")); }

/// What the probe saw of each function, and of each scope.
class Neighbours {
 public:
  explicit Neighbours(const std::vector<Hint>& hints) {
    for (const Hint& hint : hints) {
      if (!hint.probed || hint.function.empty()) continue;
      for (const std::string_view name :
           {std::string_view(hint.function), scope_of(hint.function)}) {
        Count& count = counts_[name];
        ++count.probed;
        if (hint.reaching.size == 0) ++count.unreached;
      }
    }
  }

  /// The share of the probed mutants that no case reaches, in this function or else in its scope.
  double unreached(std::string_view function) const {
    auto found = counts_.find(function);
    if (found == counts_.end()) found = counts_.find(scope_of(function));
    return found == counts_.end() ? 0 : found->second.unreached / found->second.probed;
  }

 private:
  struct Count {
    double probed = 0;
    double unreached = 0;
  };
  std::unordered_map<std::string_view, Count> counts_;
};

class Describer {
 public:
  Describer(const Subject& subject, Probit& model)
      : subject_(subject), model_(model), neighbours_(subject.hints) {}

  Traits describe(std::size_t mutant, bool hinted) {
    traits_.clear();
    const Fields fields = subject_.space.fields(mutant);
    add(kMuch, "any");
    add(kMuch, "operator", fields.op);
    add(kSome, "attribute", fields.op, fields.attribute);
    add(kSome, "location", fields.op, fields.location);
    if (hinted) {
      add_source(subject_.hints[mutant]);
      add_probe(subject_.hints[mutant]);
    } else {
      add_surroundings(fields);
    }
    return traits_;
  }

 private:
  /// Mutants for which the kind and the values are the same share a weight.
  template <class... Values>
  Probit::Term& add(Probit::Belief prior, std::string_view kind, const Values&... values) {
    std::size_t key = std::hash<std::string_view>()(kind);
    (boost::hash_combine(key, std::hash<Values>()(values) * 0x9E3779B97F4A7C15), ...);
    const auto [place, is_new] = weights_.try_emplace(key);
    if (is_new) place->second = model_.add_weight(prior);
    return traits_.emplace_back(Probit::Term{place->second});
  }

  /// Locations run through the program, for every operator alike.
  void add_surroundings(const Fields& fields) {
    const double place = (fields.location - 0.5) / subject_.space.operators()[fields.op].locations;
    for (const int width : {3, 10})
      add(kSome, "locations", width, fields.op, fields.location / width);
    for (const int parts : {10, 40}) add(kSome, "part", parts, static_cast<int>(place * parts));
  }

  void add_source(const Hint& hint) {
    constexpr int stretch = 16;
    add(kLittle, "file", hint.file);
    add(kMuch, "function", hint.function);
    add(kLittle, "lines", hint.file, hint.line / stretch);
    add(kMuch, "line", hint.file, hint.line);
    add(kMuch, "change", hint.change);

    // They name the fields, methods and types. Together they matter as much as one trait.
    const std::set<std::string_view> words = words_of(hint.change);
    for (const std::string_view word : words)
      add(kSome, "word", word).value = 1 / std::sqrt(words.size());
  }

  void add_probe(const Hint& hint) {
    add(kLittle, "reaching", hint.probed, hint.reaching.hash);
    add(kLittle, "differing", hint.probed, hint.differing.hash);
    add(kLittle, "always differs", hint.probed, hint.differing.size == hint.reaching.size);

    // The more cases it differs in, the likelier one notices. Without a probe, assume a few.
    constexpr double per_doubling = -0.05;
    constexpr std::uint32_t a_few = 4;
    const int doublings = std::bit_width(hint.probed ? hint.differing.size : a_few);
    add({per_doubling * doublings, kLittle.variance}, "cases", hint.probed, doublings);

    // Code that the probe cannot watch is likely to be as untested as that around it.
    if (hint.probed) return;
    add({1, kSome.variance}, "unreached").value = neighbours_.unreached(hint.function);
  }

  const Subject& subject_;
  Probit& model_;
  Neighbours neighbours_;
  std::unordered_map<std::size_t, std::uint32_t> weights_;
  Traits traits_;
};

}  // namespace

std::vector<Traits> traits_of(const Subject& subject, bool hinted, Probit& model) {
  Describer describer(subject, model);
  std::vector<Traits> all(subject.space.size());
  for (std::size_t mutant = 0; mutant < all.size(); ++mutant) {
    all[mutant] = describer.describe(mutant, hinted);
  }
  return all;
}

}  // namespace evomut::gamera
