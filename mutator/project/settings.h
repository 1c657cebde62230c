#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace evomut {

struct BuildSettings {
  std::vector<std::string> options;  ///< For cmake, such as "-DNAME=VALUE".
  std::string preset;
  std::vector<std::string> targets;
  std::string command;  ///< A shell command, instead of CMake.
};

struct TestSettings {
  std::string command;  ///< A shell command, instead of CTest.
  std::string passed;   ///< Patterns for a program that prints its own cases.
  std::string failed;
  std::string include;  ///< The four patterns that choose among CTest's tests.
  std::string exclude;
  std::string label;
  std::string exclude_label;
};

/// A mutant's run of one test may use the larger of the floor and `factor` times what the
/// unmutated run used.
struct Limits {
  std::uint64_t steps = 10'000'000;  ///< Rounds of loops in product code.
  double seconds = 3;
  std::uint64_t memory_mb = 1024;  ///< Resident, over all its processes.
  std::uint64_t output_mb = 16;
  std::uint64_t processes = 256;
  double factor = 10;
};

/// Which of the operators' mutants `evomut test` and `evomut list` take.
struct ChoiceSettings {
  std::vector<std::string> only;  ///< IDs and FILE:LINE.
  std::string since;              ///< A git revision.
  std::uint64_t sample = 0;       ///< 0: all.
  std::uint64_t seed = 1;
  std::string shard;  ///< K/N
};

/// A project's choices, from its settings file and the flags.
struct Settings {
  std::filesystem::path project;   ///< PROJECT, absolute: the folder or the settings file.
  std::filesystem::path root;      ///< Canonical.
  std::filesystem::path out;       ///< Absolute.
  std::vector<std::string> files;  ///< Globs. Empty: the default choice of product files.
  std::vector<std::string> exclude;
  std::vector<std::string> operators;  ///< Codes and groups. Empty: the verb's default.
  std::vector<std::string> skip_calls = {"assert"};
  BuildSettings build;
  TestSettings tests;
  Limits limits;
  ChoiceSettings choice;
  bool plain = false;
  bool matrix = false;
  std::string max_time;   ///< Such as "10m". Empty: no limit.
  double fail_under = 0;  ///< In percent.
  unsigned jobs = 1;
  bool namespaces = true;  ///< Whether to isolate runs in mount namespaces, where that is allowed.
};

constexpr unsigned most_jobs = 4096;

/// Reads PROJECT: a folder, with or without evomut.toml, or a settings file. Throws Error.
Settings load_settings(const std::filesystem::path& project);

/// The output folder that a user named, as an absolute path. Throws Error if it cannot be one.
std::filesystem::path output_folder(const std::filesystem::path& given,
                                    const std::filesystem::path& root);

}  // namespace evomut
