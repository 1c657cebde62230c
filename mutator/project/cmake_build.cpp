#include <fmt/core.h>
#include <re2/re2.h>

#include <boost/program_options/parsers.hpp>
#include <nlohmann/json.hpp>
#include <set>

#include "common/error.h"
#include "mutator/project/build_system.h"
#include "mutator/project/environment.h"
#include "mutator/project/failure.h"

namespace evomut {
namespace {

/// Deferred to the end of the top folder, so that the project's own choice of a launcher, such as
/// ccache, cannot replace ours.
constexpr const char* hook = R"(
function(evomut_launch_in)
  foreach(rule RULE_LAUNCH_COMPILE RULE_LAUNCH_LINK)
    get_property(own ${ARGN} PROPERTY ${rule})
    if(NOT own MATCHES evomut-launch AND (own OR ARGC EQUAL 1))
      set_property(${ARGN} PROPERTY ${rule} "\"${EVOMUT_LAUNCHER}\" ${own}")
    endif()
  endforeach()
endfunction()
function(evomut_launch_below folder)
  evomut_launch_in(DIRECTORY "${folder}")
  get_property(targets DIRECTORY "${folder}" PROPERTY BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    evomut_launch_in(TARGET ${target})
  endforeach()
  get_property(folders DIRECTORY "${folder}" PROPERTY SUBDIRECTORIES)
  foreach(inner IN LISTS folders)
    evomut_launch_below("${inner}")
  endforeach()
endfunction()
function(evomut_set_launcher)
  evomut_launch_in(GLOBAL)
  evomut_launch_below("${CMAKE_SOURCE_DIR}")
endfunction()
get_property(evomut_hooked GLOBAL PROPERTY EVOMUT_HOOKED)
if(NOT evomut_hooked)
  set_property(GLOBAL PROPERTY EVOMUT_HOOKED TRUE)
  cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL evomut_set_launcher)
endif()
)";

std::vector<std::string> shell_words(std::string command) {
  // Boost knows fewer escapes than a shell, and Ninja doubles a dollar sign.
  static const RE2 escape(R"((\\\\)|\\\$?(\$)|\\(`))", RE2::Latin1);
  RE2::GlobalReplace(&command, escape, R"(\1\2\3)");
  return boost::program_options::split_unix(command, " \t", "\"");
}

std::vector<Compilation> read_compilations(const fs::path& file) {
  std::vector<Compilation> compilations;
  for (const auto& entry : nlohmann::json::parse(read_file(file))) {
    const auto words = entry.contains("arguments")
                           ? entry["arguments"].get<std::vector<std::string>>()
                           : shell_words(entry.at("command"));
    for (Compilation& compilation : compilations_of(entry.at("directory"), words)) {
      compilations.push_back(std::move(compilation));
    }
  }
  return compilations;
}

class CMakeBuild : public BuildSystem {
 public:
  CMakeBuild(const Settings& settings, const Workspace& workspace)
      : settings_(settings), workspace_(workspace) {}

  std::vector<Compilation> configure(bool afresh) const override {
    if (!fs::exists(workspace_.root() / "CMakeLists.txt")) {
      throw Error(Exit::usage, settings_.root.string() +
                                   " has no CMakeLists.txt: name the project's folder, or set "
                                   "[build] command and [tests] command in evomut.toml");
    }
    if (afresh) {
      fs::remove(workspace_.build() / "CMakeCache.txt");
      write_file(workspace_.state("hook.cmake"), hook);
    }
    const Finished done = run({.words = configure_words(afresh),
                               .directory = workspace_.root(),
                               .errors = Command::Stderr::merge});
    if (done.status != 0) {
      throw_build_error("configure", done.out, "Give it the options that it needs with -D.");
    }
    const fs::path database = workspace_.build() / "compile_commands.json";
    return fs::exists(database) ? only_built(read_compilations(database))
                                : std::vector<Compilation>();
  }

  Command build(unsigned jobs, bool keep_going) const override {
    return ninja({fmt::format("-j{}", jobs), keep_going ? "-k0" : "-k1"}, settings_.build.targets);
  }

  Command generate(const std::vector<Compilation>& compilations) const override {
    std::set<std::string> targets;
    for (const Compilation& compilation : compilations) {
      for (const fs::path& part : compilation.object.lexically_relative(workspace_.build())) {
        if (part.extension() != ".dir") continue;
        targets.insert("cmake_object_order_depends_target_" + part.stem().string());
        break;
      }
    }
    if (targets.empty()) return {};
    return ninja({fmt::format("-j{}", settings_.jobs)}, {targets.begin(), targets.end()});
  }

  bool tracks_headers() const override { return true; }

 private:
  /// What FetchContent has fetched is updated only when the CMake files have changed.
  std::vector<std::string> configure_words(bool afresh) const {
    std::vector<std::string> words = {"cmake", "-S", workspace_.root(), "-B", workspace_.build()};
    words.push_back(settings_.build.preset.empty() ? "-DCMAKE_BUILD_TYPE=Debug"
                                                   : "--preset=" + settings_.build.preset);
    words.insert(words.end(), settings_.build.options.begin(), settings_.build.options.end());
    words.insert(words.end(),
                 {"-GNinja", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", "--no-warn-unused-cli",
                  "-DFETCHCONTENT_UPDATES_DISCONNECTED=" + std::string(afresh ? "OFF" : "ON"),
                  "-DCMAKE_PROJECT_INCLUDE_BEFORE=" + workspace_.state("hook.cmake").string(),
                  "-DEVOMUT_LAUNCHER=" + helper_program("evomut-launch").string()});
    return words;
  }

  Command ninja(std::vector<std::string> words, const std::vector<std::string>& targets) const {
    words.insert(words.begin(), "ninja");
    words.emplace_back("--");
    words.insert(words.end(), targets.begin(), targets.end());
    return {.words = words, .directory = workspace_.build(), .errors = Command::Stderr::merge};
  }

  /// Less those of targets that a build leaves out.
  std::vector<Compilation> only_built(std::vector<Compilation> compilations) const {
    const auto& targets = settings_.build.targets;
    const Finished listed =
        run(ninja({"-t", "commands"}, targets.empty() ? std::vector<std::string>{"all"} : targets));
    if (listed.status != 0) throw Error(Exit::usage, "--target: " + last_lines(listed.out, 3));
    std::set<fs::path> objects;
    for (const std::string& line : fields_of(listed.out, '\n')) {
      const std::size_t end = line.rfind(" -c ");
      const std::size_t flag = line.rfind(" -o ", end);
      if (end == std::string::npos || flag == std::string::npos) continue;
      std::string object = line.substr(flag + 4, end - flag - 4);
      std::erase_if(object, [](char letter) { return letter == '\'' || letter == '"'; });
      objects.insert((workspace_.build() / object).lexically_normal());
    }
    std::erase_if(compilations, [&](const Compilation& compilation) {
      return !objects.contains(compilation.object);
    });
    return compilations;
  }

  const Settings& settings_;
  const Workspace& workspace_;
};

}  // namespace

std::unique_ptr<BuildSystem> cmake_build(const Settings& settings, const Workspace& workspace) {
  return std::make_unique<CMakeBuild>(settings, workspace);
}

}  // namespace evomut
