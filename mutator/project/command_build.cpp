#include <re2/re2.h>

#include <map>

#include "common/error.h"
#include "mutator/project/build_system.h"
#include "mutator/project/environment.h"
#include "mutator/project/failure.h"
#include "mutator/project/launcher.h"
#include "mutator/project/tree_files.h"

namespace evomut {
namespace {

/// Make, Meson or a script. What it compiles is learnt by standing in for the compilers on PATH.
class CommandBuild : public BuildSystem {
 public:
  CommandBuild(const Settings& settings, const Workspace& workspace)
      : settings_(settings), workspace_(workspace) {}

  std::vector<Compilation> configure(bool afresh) const override {
    const fs::path record = workspace_.state("compiled");
    if (afresh) {
      refuse_own_paths();
      make_shims();
      remove_tree(record);
    }
    fs::create_directories(record);
    Command command = build(settings_.jobs, false);
    command.environment[launcher::record_variable] = record;
    if (const Finished done = run(command); done.status != 0) {
      throw_build_error("build", done.out, "Check [build] command in the settings.");
    }
    std::vector<Compilation> compilations = recorded(record);
    if (compilations.empty()) {
      throw Error(Exit::usage,
                  "[build] command called no compiler from PATH: let it build the project and its "
                  "tests, and name the compiler without a folder, or take it from $CXX");
    }
    return compilations;
  }

  Command build(unsigned jobs, bool keep_going) const override {
    Command command{.words = {"sh", "-c", settings_.build.command},
                    .directory = workspace_.root(),
                    .errors = Command::Stderr::merge};
    command.environment["PATH"] = shims().string() + ":" + variable("PATH");
    command.environment["PWD"] = workspace_.root();
    command.environment["CMAKE_BUILD_PARALLEL_LEVEL"] = std::to_string(jobs);
    if (keep_going) command.environment["MAKEFLAGS"] = "-k " + variable("MAKEFLAGS");
    for (const char* name : {"CC", "CXX"}) {
      if (!variable(name).starts_with('/')) continue;
      command.environment[name] = helper_program("evomut-launch").string() + " " + variable(name);
    }
    return command;
  }

  Command generate(const std::vector<Compilation>& /*compilations*/) const override { return {}; }

  bool tracks_headers() const override { return false; }

 private:
  fs::path shims() const { return workspace_.state(launcher::shims_folder); }

  /// A command that names the user's folder would build there, and not in the copy.
  void refuse_own_paths() const {
    const RE2 root(
        R"((^|[\s"'=:]|-[IL]))" + RE2::QuoteMeta(settings_.root.string()) + R"(($|[\s"'/;]))",
        RE2::Latin1);
    const auto refuse = [&](const std::string& text, const std::string& place) {
      if (!RE2::PartialMatch(text, root)) return;
      throw Error(Exit::usage, place + " names " + settings_.root.string() +
                                   ", but the build must stay in evomut's copy. Use relative "
                                   "paths; if a configure step wrote "
                                   "them, undo it and make it a part of [build] command");
    };
    refuse(settings_.build.command, "[build] command");
    refuse(settings_.tests.command, "[tests] command");
    const RE2 recipe(R"((GNU)?[Mm]akefile|.*\.mk|.*\.ninja)");
    for (const auto& entry : fs::recursive_directory_iterator(workspace_.root())) {
      if (!entry.is_regular_file() || !RE2::FullMatch(entry.path().filename().string(), recipe))
        continue;
      refuse(read_file(entry), entry.path().lexically_relative(workspace_.root()));
    }
  }

  void make_shims() const {
    const RE2 compiler(R"((.+-)?(cc|c\+\+|gcc|g\+\+|clang|clang\+\+)(-[0-9.]+)?)");
    remove_tree(shims());
    fs::create_directories(shims());
    for (const std::string& folder : path_folders()) {
      std::error_code unreadable;
      for (const auto& entry : fs::directory_iterator(folder, unreadable)) {
        const fs::path shim = shims() / entry.path().filename();
        if (RE2::FullMatch(shim.filename().string(), compiler) && !fs::is_symlink(shim)) {
          fs::create_symlink(helper_program("evomut-launch"), shim);
        }
      }
    }
  }

  /// The last call for each source and object, less the build system's trials of the compiler.
  static std::vector<Compilation> recorded(const fs::path& folder) {
    std::multimap<fs::file_time_type, fs::path> calls;
    for (const auto& entry : fs::directory_iterator(folder)) {
      calls.emplace(entry.last_write_time(), entry);
    }
    std::map<std::pair<fs::path, fs::path>, Compilation> latest;
    for (const auto& [time, file] : calls) {
      const std::vector<std::string> fields = fields_of(read_file(file), '\0');
      for (const Compilation& one :
           compilations_of(fields[0], {fields.begin() + 1, fields.end()})) {
        const bool trial = one.source.string().find("/meson-private/") != std::string::npos;
        if (fs::exists(one.source) && !trial) latest[{one.source, one.object}] = one;
      }
    }
    std::vector<Compilation> compilations;
    compilations.reserve(latest.size());
    for (auto& [key, compilation] : latest) compilations.push_back(std::move(compilation));
    return compilations;
  }

  const Settings& settings_;
  const Workspace& workspace_;
};

}  // namespace

std::unique_ptr<BuildSystem> command_build(const Settings& settings, const Workspace& workspace) {
  return std::make_unique<CommandBuild>(settings, workspace);
}

}  // namespace evomut
