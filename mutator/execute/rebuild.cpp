#include "mutator/execute/rebuild.h"

#include <algorithm>

#include "common/error.h"
#include "common/hash.h"
#include "mutator/execute/precompiled.h"
#include "mutator/mutant/catalogue.h"
#include "mutator/project/environment.h"
#include "mutator/project/failure.h"
#include "mutator/project/launcher.h"
#include "mutator/project/tree_files.h"

namespace evomut {
namespace {

/// A mutant in a code generator may keep a build from ending.
constexpr double spare_build_seconds = 120;

/// A build runs mutants too, such as in a generator, so it is held to limits as a test is.
Finished run_build(Worker& worker, const Command& command, double seconds) {
  Test test{.name = "the build", .command = command.words, .directory = command.directory};
  test.environment.insert(command.environment.begin(), command.environment.end());
  Terms terms{unmutated_allowance};
  terms.allowance.seconds = seconds;
  terms.allowance.memory = sysconf(_SC_PHYS_PAGES) / 2 * getpagesize();
  terms.allowance.output = std::uint64_t{256} << 20;
  terms.allowance.processes = 4096;
  const Run run = worker.runner().run(test, terms, {});
  return {.status = is_failure(run.outcome()) ? 1 : 0,
          .timed_out = !run.limit.empty(),
          .out = run.reader.output()};
}

bool lacks_a_symbol(const std::string& output) {
  return output.find("undefined reference") != std::string::npos;
}

/// Whether a failed build says nothing against the code, as when the compiler was killed.
bool names_no_fault(const std::string& output) {
  return !lacks_a_symbol(output) && error_trails(output).empty();
}

std::set<std::string> headers_of(const std::map<std::string, std::string>& contents) {
  std::set<std::string> headers;
  for (const auto& [file, content] : contents) {
    if (!is_compiled(file)) headers.insert(file);
  }
  return headers;
}

bool sees(const Unit& unit, const std::map<std::string, std::string>& contents) {
  return std::ranges::any_of(contents,
                             [&](const auto& file) { return unit.files.contains(file.first); });
}

}  // namespace

Rebuilder::Rebuilder(const Workspace& workspace, const Copy& copy, const Build& build,
                     const Scan& scan, const Schemata& schemata, bool plain, unsigned jobs)
    : workspace_(workspace),
      build_(build),
      scan_(scan),
      schemata_(schemata),
      instrumented_(copy.originals()),
      plain_(plain),
      jobs_(jobs) {}

/// Whether a unit that sees an edited file is sure to mean the same with the edit.
bool Rebuilder::is_spared(std::size_t index, const Mutant& mutant) const {
  const Unit& unit = scan_.units[index];
  // A generated source may itself change with the edit.
  const bool generated =
      build_.compilations()[index].source.string().starts_with(workspace_.build().string());
  return !plain_ && !generated && unit.error.empty() && !mutant.changed_name.empty() &&
         !unit.names.contains(mutant.changed_name) &&
         std::ranges::none_of(mutant.edits, [&](const Edit& edit) {
           return unit.files.contains(edit.file) &&
                  (is_compiled(edit.file) || schemata_.renames_symbols(edit.file));
         });
}

std::vector<std::size_t> Rebuilder::units_seeing(const Mutant& mutant) const {
  std::vector<std::size_t> units;
  for (std::size_t index = 0; index < scan_.units.size(); ++index) {
    const auto seen = [&](const Edit& edit) {
      return scan_.units[index].files.contains(edit.file);
    };
    if (std::ranges::any_of(mutant.edits, seen)) units.push_back(index);
  }
  return units;
}

void Rebuilder::precompile_for(const std::vector<const Mutant*>& mutants, unsigned jobs) {
  if (plain_) return;
  std::vector<std::size_t> uses(scan_.units.size());
  for (const Mutant* mutant : mutants) {
    for (const std::size_t index : units_seeing(*mutant))
      uses[index] += is_spared(index, *mutant) ? 0 : 1;
  }
  precompiled_ = precompiled_headers(workspace_, build_, uses, jobs);
}

Rebuilder::Plan Rebuilder::shortest_plan(const Mutant& mutant) const {
  Plan plan{.quick = !plain_};
  for (const Edit& edit : mutant.edits) {
    if (plan.contents.contains(edit.file)) continue;
    const std::string& content = scan_.inventory.files.at(edit.file).content;
    plan.contents[edit.file] = apply_edits(edit.file, content, mutant.edits);
  }
  for (const std::size_t index : units_seeing(mutant)) {
    if (is_spared(index, mutant)) {
      plan.kept.insert(build_.compilations()[index].object);
      continue;
    }
    plan.affected.insert(build_.compilations()[index].object);
    // A source that is compiled anyway compiles faster without its switches.
    for (const std::string& file : scan_.units[index].files) {
      if (!is_compiled(file) || !instrumented_.contains(file)) continue;
      plan.contents.emplace(file, scan_.inventory.files.at(file).content);
    }
  }
  return plan;
}

Rebuilder::Plan Rebuilder::full_plan(const Mutant& mutant) const {
  Plan plan = shortest_plan(mutant);
  plan.kept.clear();
  for (const auto& [file, original] : instrumented_)
    plan.contents.emplace(file, read_file(original));
  return plan;
}

Rebuilder::Built Rebuilder::build(Worker& worker, const Plan& plan, unsigned jobs) const {
  for (const auto& [file, content] : plan.contents) write_file(workspace_.root() / file, content);
  for (std::size_t index = 0; index < scan_.units.size(); ++index) {
    if (build_.system().tracks_headers() || !sees(scan_.units[index], plan.contents)) continue;
    touch(build_.compilations()[index].source);
  }
  const fs::path notes = worker.sandbox().temporary / "evomut-notes";
  write_file(notes / launcher::compiled_note, "");
  for (const std::string& object : plan.kept) {
    write_file(notes / (launcher::keep_note + hash_of(object)), "");
  }
  for (const auto& [object, header] : precompiled_) {
    write_file(notes / (launcher::header_note + hash_of(object)), header.string());
  }
  Command command = build_.system().build(jobs, false);
  command.environment[launcher::notes_variable] = notes;

  command.environment["CCACHE_DISABLE"] = "1";
  if (plan.quick) command.environment[launcher::debug_variable] = "-g0";

  Built built{run_build(worker, command, spare_build_seconds + 20 * build_.longest_seconds()),
              fs::exists(notes / launcher::failed_note)};
  for (const std::string& object : plan.affected) built.objects[object] = "";
  if (blames_full_disk(built.finished.out)) {
    throw Error(Exit::failure, "the disk is full: free some space, and run the same command again");
  }
  for (const std::string& object : fields_of(read_file(notes / launcher::compiled_note), '\n')) {
    if (built.finished.status != 0 || !plan.quick) break;
    built.objects[object] = fs::is_regular_file(object) ? hash_of(read_file(object)) : "";
  }
  remove_tree(notes);
  return built;
}

Rebuilder::Attempt Rebuilder::attempt(Worker& worker, const Plan& plan, Bench& bench, bool compare,
                                      bool alone) {
  // Only the tests need their locks, but a turn cannot be split.
  Claim claim = bench.claim(bench.suite());
  claim.writes = true;
  claim.alone = claim.alone || alone;
  Attempt result;
  worker.turn(claim, [&] {
    result.built = build(worker, plan, alone ? 1 : jobs_);
    if (result.built.finished.status != 0) return;
    if (compare && unchanged(plan, result.built.objects).value_or(false)) return;
    result.evidence = bench.run(worker, bench.suite(), {});
  });
  const Finished& finished = result.built.finished;
  const bool crowded = (result.evidence.by_clock && !claim.alone && !worker.shares_tree()) ||
                       finished.timed_out || (result.built.refused && names_no_fault(finished.out));
  return crowded && !alone ? attempt(worker, plan, bench, compare, true) : result;
}

/// Other mutants' switches stay in the files that this one leaves alone, and may not compile or
/// link with it.
bool Rebuilder::blames_switches(const Plan& plan, const std::string& output) const {
  if (instrumented_.empty()) return false;
  const auto trails = error_trails(output);
  if (trails.empty() || lacks_a_symbol(output)) return true;
  return std::ranges::any_of(trails[0], [&](const SourceLine& place) {
    return std::ranges::any_of(instrumented_, [&](const auto& file) {
      return !plan.contents.contains(file.first) &&
             fs::path(file.first).filename() == fs::path(place.file).filename();
    });
  });
}

std::optional<bool> Rebuilder::unchanged(const Plan& plan, const Objects& objects) {
  const std::scoped_lock lock(mutex_);
  const Objects& known = unmutated_[headers_of(plan.contents)];
  std::optional<bool> same = true;
  for (const auto& [object, hash] : objects) {
    const auto found = known.find(object);
    if (hash.empty() || (found != known.end() && found->second != hash)) return false;
    if (found == known.end()) same.reset();
  }
  return same;
}

void Rebuilder::learn_unmutated(Worker& worker, Plan plan, const Objects& objects) {
  for (auto& [file, content] : plan.contents) content = scan_.inventory.files.at(file).content;
  std::unique_lock lock(mutex_);
  Objects& known = unmutated_[headers_of(plan.contents)];
  for (const auto& [object, hash] : known) plan.kept.insert(object);
  lock.unlock();
  Built built;
  worker.turn({.writes = true}, [&] { built = build(worker, plan, jobs_); });
  lock.lock();
  for (const auto& [object, hash] : objects) known.emplace(object, built.objects[object]);
}

void Rebuilder::judge(Worker& worker, const Mutant& mutant, Bench& bench, Ledger& ledger) {
  Plan plan = shortest_plan(mutant);
  const bool compare = !plain_ && find_operator(mutant.id.op).in_group("declaration");
  Attempt result = attempt(worker, plan, bench, compare, false);
  if (result.built.refused && blames_switches(plan, result.built.finished.out)) {
    plan = full_plan(mutant);
    result = attempt(worker, plan, bench, compare, false);
  }
  const Finished& finished = result.built.finished;
  Verdict verdict = bench.verdict(result.evidence);
  verdict.rebuilt = true;
  if (finished.status != 0) {
    verdict.status = finished.timed_out     ? Status::timeout
                     : result.built.refused ? Status::compile_error
                                            : Status::killed;
    verdict.reason = verdict.status == Status::compile_error ? first_error(finished.out)
                                                             : "a step of the build noticed it";
    return ledger.enter(mutant, verdict, finished.out);
  }
  if (compare && !result.evidence.killed()) {
    const Objects& objects = result.built.objects;
    if (!unchanged(plan, objects).has_value()) learn_unmutated(worker, plan, objects);
    if (unchanged(plan, objects).value_or(false)) {
      verdict.status = mutant.emitted ? Status::ignored : Status::no_coverage;
      verdict.reason = mutant.emitted ? "equivalent: the object code is the same"
                                      : "no program holds the code that it changes";
    }
  }
  ledger.enter(mutant, verdict, result.evidence.output);
}

void Rebuilder::build_for_user(Worker& worker, const Mutant& mutant) const {
  if (!instrumented_.empty()) {
    for (const Compilation& compilation : build_.compilations()) {
      if (compilation.source.string().starts_with(workspace_.tree().string()))
        touch(compilation.source);
    }
  }
  const Finished finished = build(worker, full_plan(mutant), jobs_).finished;
  if (finished.status == 0) return;
  throw Error(Exit::failure, "the mutant does not build:\n" + last_lines(finished.out, 30));
}

}  // namespace evomut
