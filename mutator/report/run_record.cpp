#include "mutator/report/run_record.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "common/command_line.h"
#include "common/files.h"
#include "common/hash.h"
#include "common/utf8.h"

namespace evomut {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RunRecord, facts, matrix, shard, shards, whole, chosen, scope)

std::map<std::string, std::string> facts_of(const Settings& settings) {
  const auto list = [](const std::vector<std::string>& words) {
    return fmt::to_string(fmt::join(words, " "));
  };
  const Limits& limits = settings.limits;
  std::map<std::string, std::string> facts = {
      {"version", std::string(version())},
      {"files", list(settings.files)},
      {"exclude", list(settings.exclude)},
      {"operators", list(settings.operators)},
      {"skip_calls", list(settings.skip_calls)},
      {"only", list(settings.choice.only)},
      {"since", settings.choice.since},
      {"sample", settings.choice.sample > 0 ? fmt::to_string(settings.choice.sample) : ""},
      {"seed", fmt::to_string(settings.choice.seed)},
      {"plain", fmt::to_string(settings.plain)},
      {"matrix", fmt::to_string(settings.matrix)},
      {"cmake.options", list(settings.build.options)},
      {"cmake.preset", settings.build.preset},
      {"cmake.targets", list(settings.build.targets)},
      {"build.command", settings.build.command},
      {"tests.command", settings.tests.command},
      {"tests.passed", settings.tests.passed},
      {"tests.failed", settings.tests.failed},
      {"tests.include", settings.tests.include},
      {"tests.exclude", settings.tests.exclude},
      {"tests.label", settings.tests.label},
      {"tests.exclude_label", settings.tests.exclude_label},
      {"limits.steps", fmt::to_string(limits.steps)},
      {"limits.seconds", fmt::to_string(limits.seconds)},
      {"limits.memory_mb", fmt::to_string(limits.memory_mb)},
      {"limits.output_mb", fmt::to_string(limits.output_mb)},
      {"limits.processes", fmt::to_string(limits.processes)},
      {"limits.factor", fmt::to_string(limits.factor)},
  };
  std::erase_if(facts, [](const auto& fact) { return fact.second.empty(); });
  for (auto& [key, value] : facts) value = as_utf8(value);
  return facts;
}

std::string hash_of_choice(const std::vector<const Mutant*>& mutants) {
  std::vector<std::string> hashes;
  hashes.reserve(mutants.size());
  for (const Mutant* mutant : mutants) {
    Hasher one;
    one.add(to_string(mutant->id));
    for (const Edit& edit : mutant->edits) {
      one.add(edit.file).add(fmt::format("{}-{}", edit.span.begin, edit.span.end)).add(edit.text);
    }
    hashes.push_back(one.hash());
  }
  std::ranges::sort(hashes);
  return hash_of(fmt::to_string(fmt::join(hashes, "")));
}

void save_run_record(const RunRecord& record, const fs::path& out) {
  write_file(out / "run.json", nlohmann::json(record).dump(2) + "\n");
}

std::optional<RunRecord> load_run_record(const fs::path& out) {
  const fs::path file = out / "run.json";
  if (!fs::exists(file)) return std::nullopt;
  try {
    return nlohmann::json::parse(read_file(file)).get<RunRecord>();
  } catch (const nlohmann::json::exception&) {
    throw Error(Exit::failure, file.string() +
                                   " is damaged. Run `evomut test` again: it writes "
                                   "the file anew, and keeps every finished result");
  }
}

}  // namespace evomut
