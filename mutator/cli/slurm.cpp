#include "mutator/cli/slurm.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

#include "common/files.h"
#include "common/hash.h"
#include "common/process.h"
#include "common/progress.h"
#include "common/quantity.h"
#include "mutator/project/cache.h"
#include "mutator/project/environment.h"

namespace evomut {
namespace {

constexpr int most_shards = 10'000;

constexpr const char* shard_script = R"(#!/bin/sh
# One task of `evomut test --slurm`. This file is yours to edit: evomut writes it only if it is missing.
#SBATCH --job-name=evomut
#SBATCH --requeue
#SBATCH --open-mode=append
set -eu
command=$1 run=$2

# On the node's own disk. A task keeps its results only while this path is the same on every node.
export XDG_CACHE_HOME="/tmp/evomut-$(id -u)-$run-$SLURM_ARRAY_TASK_ID"
mkdir -p -m 700 "$XDG_CACHE_HOME"
[ -O "$XDG_CACHE_HOME" ] || { echo "$XDG_CACHE_HOME is another user's" >&2; exit 4; }

# Each try goes on from the last. After status 2 or 3, another would fare no better.
for _ in 1 2 3; do
  sh "$command" && status=0 || status=$?
  [ "$status" -gt 3 ] || break
done
rm -rf "$XDG_CACHE_HOME"
exit "$status"
)";

std::string for_shell(const std::vector<std::string>& words) {
  std::string text;
  for (const std::string& word : words)
    text += " '" + boost::replace_all_copy(word, "'", R"('\'')") + "'";
  return text;
}

/// The job's ID.
std::string submit_job(std::vector<std::string> words, const fs::path& folder) {
  words.insert(words.begin(), {"sbatch", "--parsable"});
  const Finished done = run({.words = words, .directory = folder});
  if (done.status != 0)
    throw Error(Exit::failure,
                "Slurm refused the job:\n" + done.err + "--sbatch passes on its options");
  return done.out.substr(0, done.out.find_first_of(";\n"));
}

}  // namespace

Slurm::Slurm(CommandLine& line) : line_(line) {
  line.option("--slurm", "N", "Submit the run to Slurm, as N shards and a merge. 0 runs it here.",
              [this](const std::string& value) {
                shards_ = static_cast<int>(parse_integer(value, 0, most_shards));
              });
  line.option("--sbatch", "OPTION",
              "With --slurm: an option for sbatch, such as --partition=short. May be repeated.",
              options_);
}

void Slurm::submit(const Settings& settings) const {
  if (!settings.choice.shard.empty())
    throw Error(Exit::usage, "--slurm makes the shards itself: leave --shard out");
  if (find_program("sbatch").empty())
    throw Error(Exit::usage, "--slurm needs sbatch on PATH: run it where you submit jobs");
  const fs::path folder = settings.out / "slurm";
  const fs::path noted = folder / "job";
  if (fs::exists(noted) &&
      !run({.words = {"squeue", "--noheader", "--jobs", read_file(noted)}}).out.empty()) {
    throw Error(Exit::usage, "job " + read_file(noted) + " still uses " + folder.string() +
                                 ": wait for it, cancel it, or choose another --out");
  }
  // The tag keeps the logs out of each task's copy of the project.
  create_tagged(folder);
  if (!fs::exists(folder / "shard.sbatch")) write_file(folder / "shard.sbatch", shard_script);

  // Of two flags the later counts, so ours follow the user's, but for the number of jobs.
  const std::vector<std::string>& given = line_.words();
  const auto end_of_flags = std::ranges::find(given, "--");
  const std::string evomut = for_shell({sibling_program("evomut")});
  write_file(
      folder / "shard.sh",
      fmt::format("cd{} || exit 2\nexec{} test --jobs \"${{SLURM_CPUS_PER_TASK:-1}}\"{} --slurm 0 "
                  "--fail-under 0 \\\n"
                  "  --shard \"$SLURM_ARRAY_TASK_ID/{}\" --out{}\"$SLURM_ARRAY_TASK_ID\"{}\n",
                  for_shell({fs::current_path()}), evomut, for_shell({given.begin(), end_of_flags}),
                  shards_, for_shell({folder / "shard-"}), for_shell({end_of_flags, given.end()})));
  std::vector<std::string> merge = {"merge", settings.project, "--out", settings.out,
                                    fmt::format("--fail-under={}", settings.fail_under)};
  for (int shard = 1; shard <= shards_; ++shard) merge.push_back(fmt::format("shard-{}", shard));
  write_file(folder / "merge.sbatch",
             "#!/bin/sh\n#SBATCH --job-name=evomut-merge\nexec" + evomut + for_shell(merge) + "\n");

  const auto submit_with = [&](const std::vector<std::string>& ours) {
    std::vector<std::string> words = options_;
    words.insert(words.end(), ours.begin(), ours.end());
    return submit_job(words, folder);
  };
  const std::string array =
      submit_with({fmt::format("--array=1-{}", shards_), "--output=shard-%a.log", "shard.sbatch",
                   folder / "shard.sh", hash_of(folder.string()).substr(0, 8)});
  const std::string last =
      submit_with({"--dependency=afterok:" + array, "--kill-on-invalid-dep=yes",
                   "--output=merge.log", "merge.sbatch"});
  write_file(noted, array + "," + last);
  progress::print(last + "\n");
  progress::note(
      fmt::format("Submitted the shards as job {}, and their merge as job {}. The survivors and "
                  "the score will be in {}.",
                  array, last, (folder / "merge.log").string()));
}

}  // namespace evomut
