#include "mutator/project/build.h"

#include <algorithm>

#include "common/progress.h"
#include "common/stopwatch.h"
#include "mutator/project/cache.h"
#include "mutator/project/environment.h"
#include "mutator/project/failure.h"
#include "mutator/project/launcher.h"
#include "mutator/project/saved.h"
#include "mutator/project/tree_files.h"
#include "mutator/project/variables.h"
#include "mutator/project/watch.h"

namespace evomut {

template <class Archive>
void serialize(Archive& archive, Compilation& compilation) {
  std::string directory = compilation.directory;
  std::string source = compilation.source;
  std::string object = compilation.object;
  archive(directory, compilation.words, source, object);
  compilation = {directory, compilation.words, source, object};
}

template <class Archive>
void serialize(Archive& archive, Build::State& state) {
  archive(state.copy, state.toolchain, state.read_by_configure, state.variables,
          state.configure_hash, state.read_by_build, state.compilations, state.stamp,
          state.longest_seconds);
}

namespace {

std::string toolchain_of(const std::vector<Compilation>& compilations) {
  std::set<std::string> programs = {"c++", "ld"};
  for (const Compilation& compilation : compilations) programs.insert(compilation.words[0]);
  Hasher hasher;
  for (const std::string& program : programs) hasher.add(file_identity(find_program(program)));
  return hasher.hash();
}

/// A build that is cut short may leave half an object, which only Ninja knows to make again.
class Unfinished {
 public:
  Unfinished(const Workspace& workspace, const BuildSystem& system) : workspace_(workspace) {
    if (!system.tracks_headers()) workspace.begin_change();
  }
  void finish() const { workspace_.end_change(); }

 private:
  const Workspace& workspace_;
};

}  // namespace

Build::Build(const Settings& settings, const Workspace& workspace, const Copy& copy)
    : settings_(settings),
      workspace_(workspace),
      copy_(copy),
      system_(settings.build.command.empty() ? cmake_build(settings, workspace)
                                             : command_build(settings, workspace)),
      state_(load_value<State>(workspace.state("build"))) {
  Hasher wanted;
  wanted.add(copy.hash_of_all());
  for (const std::string& target : settings.build.targets) wanted.add(target);
  if (state_.copy == wanted.hash() && state_.toolchain == toolchain_of(state_.compilations) &&
      state_.configure_hash == hash_of_configuration()) {
    return;
  }
  configure();
  state_.copy = wanted.hash();
  save();
}

void Build::configure() {
  progress::begin("configuring");
  const bool new_toolchain = state_.toolchain != toolchain_of(state_.compilations);
  const bool changed = state_.configure_hash != hash_of_configuration();
  state_.copy.clear();
  forget();
  // What a command depends on is not known, so after any change it compiles all again.
  if (changed && !system_->tracks_headers()) copy_.instrument({});
  if (new_toolchain || (changed && !system_->tracks_headers())) {
    for (const Compilation& compilation : state_.compilations) touch(compilation.source);
  }
  state_.toolchain.clear();
  save();

  {
    const Unfinished unfinished(workspace_, *system_);
    Watch watch(workspace_.copy(), Watch::For::reads);
    state_.compilations = system_->configure(new_toolchain || changed);
    state_.read_by_configure.merge(watch.seen());
    unfinished.finish();
  }
  state_.variables = variables_named_in(copy_, state_.read_by_configure);
  state_.configure_hash = hash_of_configuration();
  state_.toolchain = toolchain_of(state_.compilations);

  const Command generate = system_->generate(state_.compilations);
  if (generate.words.empty() || watched(generate).status == 0) return;
  // Switches from before may not fit the code as it is now.
  copy_.instrument({});
  if (const Finished done = watched(generate); done.status != 0) {
    throw_build_error("build", done.out, "Give it the options that it needs with -D.");
  }
}

std::string Build::hash_of_configuration() const {
  return copy_.hash_of_files(state_.read_by_configure) + hash_of_variables(state_.variables);
}

Finished Build::watched(const Command& command) {
  const Unfinished unfinished(workspace_, *system_);
  Watch watch(workspace_.copy(), Watch::For::reads);
  const auto note_reads = [&] {
    state_.read_by_build.merge(watch.seen());
    save();
  };
  try {
    Finished done = run(command);
    note_reads();
    unfinished.finish();
    return done;
  } catch (...) {
    note_reads();
    throw;
  }
}

void Build::forget() {
  fs::remove(workspace_.backup_mark());
  state_.stamp.clear();
  save();
}

Finished Build::make(const std::string& stamp, bool instrumented) {
  progress::begin("building");
  Command command = system_->build(settings_.jobs, instrumented);
  if (instrumented) command.environment[launcher::debug_variable] = "-g1";
  const Stopwatch clock;
  Finished done = watched(command);
  state_.longest_seconds = std::max(state_.longest_seconds, clock.seconds() * settings_.jobs);
  if (done.status != 0) {
    check_disk_space(workspace_.tree());
    return done;
  }
  state_.stamp = stamp;
  save();
  trim_cache(workspace_.folder());
  return done;
}

bool Build::sanitized() const {
  return std::ranges::any_of(state_.compilations, [](const Compilation& compilation) {
    return std::ranges::any_of(compilation.words, [](const std::string& word) {
      return word.starts_with("-fsanitize=") || word == "-ftrapv";
    });
  });
}

std::set<std::string> Build::inputs() const {
  std::set<std::string> inputs = state_.read_by_build;
  inputs.insert(state_.read_by_configure.begin(), state_.read_by_configure.end());
  // A build that was killed leaves no record of what it read.
  inputs.merge(copy_.source_code());
  return inputs;
}

std::string Build::hash() const {
  Hasher hasher;
  hasher.add(state_.toolchain).add(copy_.hash_of_files(inputs())).add(settings_.build.command);
  for (const std::string& option : settings_.build.options) hasher.add(option);
  for (const Compilation& compilation : state_.compilations) {
    for (const std::string& word : compilation.words) hasher.add(word);
  }
  return hasher.add(variable("LDFLAGS")).add(hash_of_variables(state_.variables)).hash();
}

void Build::save() const { save_value(workspace_.state("build"), state_); }

}  // namespace evomut
