#include "mutator/cli/project_arguments.h"

#include <algorithm>
#include <sstream>

#include "common/quantity.h"
#include "mutator/cli/draw.h"
#include "mutator/mutant/catalogue.h"

namespace evomut {
namespace {

using Words = std::vector<std::string>;

constexpr auto largest = std::numeric_limits<std::int64_t>::max();

/// An empty value is most often a shell variable that was never set.
std::string filled(const std::string& value) {
  if (value.empty())
    throw Error(Exit::usage, "the value is empty. Give one, or leave the flag out");
  return value;
}

CommandLine::Take into(std::string& target) {
  return [&target](const std::string& value) { target = filled(value); };
}

CommandLine::Take into(Words& target) {
  return [&target](const std::string& value) { target.push_back(filled(value)); };
}

void add_operators(std::string list, Words& operators) {
  std::ranges::replace(list, ',', ' ');
  std::istringstream names(list);
  for (std::string name; names >> name;) operators.push_back(name);
  if (expand_operators(operators).empty()) filled("");
}

void add_definition(const std::string& definition, Words& options) {
  if (definition.find('=') == std::string::npos || definition.starts_with('=')) {
    throw Error(Exit::usage, "'" + definition + "' is not NAME=VALUE, such as BUILD_TESTING=ON");
  }
  options.push_back("-D" + definition);
}

template <class Value>
void override_if_given(Value& setting, const Value& flag) {
  if (flag != Value{}) setting = flag;
}

void append(Words& setting, const Words& flag) {
  setting.insert(setting.end(), flag.begin(), flag.end());
}

}  // namespace

ProjectArguments::ProjectArguments(CommandLine& line, std::string_view name) : line_(line) {
  line_.argument(name,
                 name.starts_with('[')
                     ? "The project's folder, or a settings file. Default: the current folder."
                     : "The project's folder, or a settings file.",
                 project_);
  line_.option("--out", "DIR", "The output folder. Default: evomut-out in the project's root.",
               [this](const std::string& value) { flags_.out = filled(value); });
}

void ProjectArguments::add_choice_flags() {
  ChoiceSettings& choice = flags_.choice;
  line_.option("--operators", "LIST",
               "Codes and groups, between commas. The groups are quick (the default), all, class, "
               "traditional, declaration and noisy.",
               [this](const std::string& value) { add_operators(value, flags_.operators); });
  line_.option("--only", "ID|FILE:LINE",
               "Just this mutant, or those on this line or on FILE:FIRST-LAST. May be repeated.",
               into(choice.only));
  line_.option("--since", "REV",
               "Just the mutants on lines changed since the merge base with this git revision, "
               "committed or not.",
               into(choice.since));
  line_.option("--sample", "N", "Just N mutants, drawn at random.",
               [&](const std::string& value) { choice.sample = parse_integer(value, 1); });
  line_.option("--seed", "N", "Decides which sample is drawn. Default: 1.",
               [this](const std::string& value) { seed_ = parse_integer(value, 0, largest); });
  line_.option("--shard", "K/N", "Just the K-th of N shares of the mutants, for `evomut merge`.",
               [&](const std::string& value) {
                 parse_shard(filled(value));
                 choice.shard = value;
               });
}

void ProjectArguments::add_scan_flags() {
  BuildSettings& build = flags_.build;
  line_.option("--files", "GLOB",
               "The files to mutate, from the root. May be repeated. Default: all but tests, "
               "examples, third-party and generated code.",
               into(flags_.files));
  line_.option("--exclude", "GLOB", "Files to leave alone. May be repeated.", into(flags_.exclude));
  line_.option("-D,--define", "NAME=VALUE", "A CMake variable. May be repeated.",
               [&](const std::string& value) { add_definition(value, build.options); });
  line_.option("--preset", "NAME", "A CMake configure preset.", into(build.preset));
  line_.option("--target", "NAME", "A CMake target to build instead of all. May be repeated.",
               into(build.targets));
  line_.option("-j,--jobs", "N", "How many processes work at once. Default: the number of cores.",
               [this](const std::string& value) { jobs_ = parse_integer(value, 1, most_jobs); });
}

void ProjectArguments::add_test_flags() {
  TestSettings& tests = flags_.tests;
  line_.option("--tests", "REGEX", "Just the tests whose name matches, as `ctest -R`.",
               into(tests.include));
  line_.option("--exclude-tests", "REGEX", "Not the tests whose name matches, as `ctest -E`.",
               into(tests.exclude));
  line_.option("--label", "REGEX", "Just the tests with a label that matches, as `ctest -L`.",
               into(tests.label));
  line_.option("--exclude-label", "REGEX", "Not the tests with such a label, as `ctest -LE`.",
               into(tests.exclude_label));
  line_.flag("--matrix", "Go on past the first kill: run every mutant against every test case.",
             flags_.matrix);
  line_.flag("--plain", "Give each mutant an ordinary build, and take no shortcut. Slow.",
             flags_.plain);
  line_.option("--max-time", "TIME", "Stop after this long, such as 10m. The rest is Pending.",
               [this](const std::string& value) {
                 parse_duration(value);
                 flags_.max_time = value;
               });
}

void ProjectArguments::add_gate_flag() {
  line_.option("--fail-under", "PERCENT", "Exit with status 1 if the score is below this.",
               [this](const std::string& value) { fail_under_ = parse_percent(value); });
}

Settings ProjectArguments::settings() const {
  Settings settings = load_settings(project_);
  if (!flags_.out.empty()) settings.out = output_folder(flags_.out, settings.root);
  override_if_given(settings.operators, flags_.operators);
  override_if_given(settings.choice.only, flags_.choice.only);
  override_if_given(settings.choice.since, flags_.choice.since);
  override_if_given(settings.choice.sample, flags_.choice.sample);
  override_if_given(settings.choice.shard, flags_.choice.shard);
  override_if_given(settings.files, flags_.files);
  append(settings.exclude, flags_.exclude);
  append(settings.build.options, flags_.build.options);
  override_if_given(settings.build.preset, flags_.build.preset);
  override_if_given(settings.build.targets, flags_.build.targets);
  override_if_given(settings.tests.include, flags_.tests.include);
  override_if_given(settings.tests.exclude, flags_.tests.exclude);
  override_if_given(settings.tests.label, flags_.tests.label);
  override_if_given(settings.tests.exclude_label, flags_.tests.exclude_label);
  override_if_given(settings.matrix, flags_.matrix);
  override_if_given(settings.plain, flags_.plain);
  override_if_given(settings.max_time, flags_.max_time);
  settings.choice.seed = seed_.value_or(settings.choice.seed);
  settings.jobs = jobs_.value_or(settings.jobs);
  settings.fail_under = fail_under_.value_or(settings.fail_under);
  return settings;
}

bool ProjectArguments::change_the_scan() const {
  const BuildSettings& build = flags_.build;
  return !(flags_.files.empty() && flags_.exclude.empty() && build.options.empty() &&
           build.preset.empty() && build.targets.empty());
}

}  // namespace evomut
