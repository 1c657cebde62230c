#include "mutator/schemata/schemata.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <climits>
#include <utility>

#include "common/error.h"
#include "mutator/project/failure.h"
#include "mutator/project/saved.h"
#include "mutator/project/tree_files.h"
#include "mutator/runtime/page.h"
#include "mutator/runtime/source.h"

namespace evomut {

template <class Archive>
void serialize(Archive& archive, Schemata::FileState& file) {
  archive(file.hash, file.first_switch, file.capacity, file.switched, file.distrusted, file.refused,
          file.has_extras);
}

namespace {

bool names_symbols(std::string_view code) {
  static const RE2 pattern(R"(\b(static|thread_local|struct|class|union|enum)\b|\]\s*[({<m])",
                           RE2::Latin1);
  return RE2::PartialMatch({code.data(), code.size()}, pattern);
}

}  // namespace

Schemata::Schemata(const Workspace& workspace, const Copy& copy, Build& build, const Scan& scan)
    : workspace_(workspace),
      copy_(copy),
      build_(build),
      scan_(scan),
      files_(load_value<decltype(files_)>(workspace.state("switches"))) {
  const auto& present = scan.inventory.files;
  std::erase_if(files_, [&](const auto& file) { return !present.contains(file.first); });
  for (const auto& [path, product] : present) {
    FileState& file = files_[path];
    if (file.hash != product.hash) file = {product.hash, file.first_switch, file.capacity};
  }
}

void Schemata::build(const std::vector<const Mutant*>& wanted, bool plain) {
  plain_ = plain;
  for (const Mutant* mutant : wanted) {
    if (!plain && lacks_switch(*mutant))
      files_.at(mutant->edits[0].file).switched.insert(to_string(mutant->id));
  }
  for (bool first = true;; first = false) {
    const auto contents = render_all(plain);
    Hasher stamp;
    stamp.add(copy_.hash_of_all());
    for (const auto& [path, content] : contents) stamp.add(path).add(hash_of(content));
    stamp_ = stamp.hash();
    if (first && build_.holds(stamp_)) return;

    build_.forget();
    write(contents);
    const Finished done = build_.make(stamp_, !plain);
    if (done.status == 0) {
      save_value(workspace_.state("switches"), files_);
      return;
    }
    if (plain) throw_build_error("build", done.out, "Fix that, or build less with --target.");
    plain = !refuse_culprits(done.out) && !refuse_files(done.out);
  }
}

bool Schemata::covers(const std::vector<const Mutant*>& wanted, bool plain) const {
  const auto lacks = [&](const Mutant* mutant) { return lacks_switch(*mutant); };
  return plain == plain_ && (plain || std::ranges::none_of(wanted, lacks));
}

/// Whether it could have one, and has none yet.
bool Schemata::lacks_switch(const Mutant& mutant) const {
  if (!mutant.site || mutant.known != Mutant::Known::nothing) return false;
  const FileState& file = files_.at(mutant.edits[0].file);
  const std::string id = to_string(mutant.id);
  return !file.switched.contains(id) && !file.refused.contains(id);
}

std::map<std::string, std::string> Schemata::render_all(bool plain) {
  switches_.clear();
  placements_.clear();
  renaming_.clear();
  if (plain) return {};

  std::map<std::string, std::vector<const Mutant*>> by_file;
  for (const Mutant& mutant : scan_.inventory.mutants) {
    if (!mutant.site || mutant.known != Mutant::Known::nothing) continue;
    const std::string& path = mutant.edits[0].file;
    if (files_.at(path).switched.contains(to_string(mutant.id))) by_file[path].push_back(&mutant);
  }
  const bool sanitized = build_.sanitized();
  const std::string runtime = runtime_source(sanitized);
  const fs::path header = workspace_.state("runtime-" + hash_of(runtime).substr(0, 8) + ".h");
  if (!fs::exists(header)) write_file(header, runtime);

  std::map<std::string, std::string> contents;
  for (const auto& [path, product] : scan_.inventory.files) {
    const FileState& file = files_.at(path);
    const std::vector<Loop> loops = file.has_extras ? product.loops : std::vector<Loop>();
    if (loops.empty() && !by_file.contains(path)) continue;
    std::vector<Switches> groups = group_by_site(by_file[path], !sanitized);
    number(path, groups);
    for (const Switches& group : groups) {
      const Span span = group.site.span;
      if (names_symbols(
              std::string_view(product.content).substr(span.begin, span.end - span.begin))) {
        renaming_.insert(path);
      }
      for (std::uint32_t variant = 0; variant < group.mutants.size(); ++variant) {
        const Mutant* mutant = group.mutants[variant];
        if (!file.distrusted.contains(to_string(mutant->id))) {
          switches_[mutant] = {group.first, variant};
        }
      }
    }
    Instrumented rendered = render(product.content, groups, loops,
                                   file.has_extras ? product.bodies : std::vector<Span>(), header);
    placements_[path] = std::move(rendered.placements);
    contents[path] = std::move(rendered.text);
  }
  return contents;
}

/// A file keeps its range of numbers while that is large enough, so that no other file changes.
void Schemata::number(const std::string& file, std::vector<Switches>& groups) {
  if (groups.empty()) return;
  FileState& state = files_.at(file);
  const std::uint32_t count = groups.back().first + groups.back().mutants.size();
  if (count > state.capacity) {
    state.capacity = 0;
    std::map<std::uint32_t, std::uint32_t> taken;
    for (const auto& [path, other] : files_) {
      if (other.capacity > 0) taken[other.first_switch] = other.capacity;
    }
    state.first_switch = 0;
    state.capacity = count;
    for (const auto& [first, size] : taken) {
      if (first - state.first_switch >= count) break;
      state.first_switch = first + size;
    }
    if (state.first_switch + count > EVOMUT_SWITCHES) {
      throw Error(Exit::usage, fmt::format("one build holds at most {} mutants: choose fewer, with "
                                           "--files or --shard",
                                           static_cast<int>(EVOMUT_SWITCHES)));
    }
  }
  for (Switches& group : groups) group.first += state.first_switch;
}

void Schemata::write(const std::map<std::string, std::string>& contents) const {
  const std::set<std::string> changed = copy_.instrument(contents);
  if (build_.system().tracks_headers()) return;
  for (std::size_t index = 0; index < scan_.units.size(); ++index) {
    const auto is_changed = [&](const std::string& file) { return changed.contains(file); };
    if (std::ranges::any_of(scan_.units[index].files, is_changed)) {
      touch(build_.compilations()[index].source);
    }
  }
}

std::vector<std::string> Schemata::files_named(const std::string& spelling) const {
  const fs::path spelt = fs::path(spelling).lexically_normal();
  std::error_code missing;
  const std::string exact = fs::canonical(spelt, missing).lexically_relative(workspace_.root());
  if (spelt.is_absolute()) {
    return placements_.contains(exact) ? std::vector{exact} : std::vector<std::string>();
  }
  std::vector<std::string> files;
  for (const auto& [path, placements] : placements_) {
    if (fs::path(path).filename() == spelt.filename()) files.push_back(path);
  }
  return files;
}

/// A variant that instantiates a template with a wrong type causes errors in all of that template's
/// variants, so it goes first.
bool Schemata::refuse_culprits(const std::string& output) {
  const auto trails = error_trails(output);
  bool found = false;
  for (const auto& trail : trails)
    found = refuse_at(std::span(trail).subspan(1), &Placement::variant) || found;
  if (found) return true;
  for (const auto& trail : trails) {
    found = refuse_at(trail, &Placement::variant) || refuse_at(trail, &Placement::site) || found;
  }
  return found;
}

/// Takes out the mutants with the fewest such lines around the first place that has any.
bool Schemata::refuse_at(std::span<const SourceLine> trail, Lines Placement::* lines) {
  for (const SourceLine& place : trail) {
    bool found = false;
    for (const std::string& path : files_named(place.file)) {
      const auto height = [&](const Placement& one) {
        return (one.*lines).contains(place.line) ? (one.*lines).last - (one.*lines).first : INT_MAX;
      };
      const auto& placements = placements_.at(path);
      if (placements.empty()) continue;
      const int least = height(std::ranges::min(placements, {}, height));
      for (const Placement& placement : placements) {
        if (least == INT_MAX || height(placement) != least) continue;
        files_.at(path).switched.erase(to_string(placement.mutant->id));
        files_.at(path).refused.insert(to_string(placement.mutant->id));
        found = true;
      }
    }
    if (found) return true;
  }
  return false;
}

/// Where no error names a site: leaves the files that the output names as they are, or all.
bool Schemata::refuse_files(const std::string& output) {
  std::set<std::string> suspects;
  for (const auto& trail : error_trails(output)) {
    for (const SourceLine& place : trail) {
      for (const std::string& path : files_named(place.file)) suspects.insert(path);
    }
  }
  const bool named = !suspects.empty();
  for (const auto& [path, placements] : placements_) {
    if (named && !suspects.contains(path)) continue;
    FileState& file = files_.at(path);
    if (!std::exchange(file.has_extras, false) || !named) file.refused.merge(file.switched);
  }
  return named;
}

std::optional<Switch> Schemata::switch_of(const Mutant& mutant) const {
  const auto found = switches_.find(&mutant);
  return found == switches_.end() ? std::nullopt : std::optional(found->second);
}

std::size_t Schemata::bypass(const std::string& file) {
  if (!placements_.contains(file)) return 0;
  std::size_t count = 0;
  for (const Placement& one : placements_.at(file)) count += switches_.erase(one.mutant);
  return count;
}

std::size_t Schemata::distrust(const std::function<bool(Switch)>& distrusted) {
  const std::size_t count = std::erase_if(switches_, [&](const auto& entry) {
    const auto& [mutant, its_switch] = entry;
    if (!distrusted(its_switch)) return false;
    files_.at(mutant->edits[0].file).distrusted.insert(to_string(mutant->id));
    return true;
  });
  save_value(workspace_.state("switches"), files_);
  return count;
}

}  // namespace evomut
