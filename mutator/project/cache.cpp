#include "mutator/project/cache.h"

#include <cstdlib>
#include <map>

#include "common/error.h"
#include "common/lock.h"
#include "mutator/project/environment.h"
#include "mutator/project/tree_files.h"

namespace evomut {
namespace {

std::uintmax_t cache_bound() {
  const std::string text = variable("EVOMUT_CACHE_MB");
  if (text.size() > 12 || text.find_first_not_of("0123456789") != std::string::npos) {
    throw Error(Exit::usage, "EVOMUT_CACHE_MB is '" + text + "': give a number of megabytes");
  }
  return (text.empty() ? 10'000 : std::stoull(text)) << 20;
}

std::uintmax_t size_of(const fs::path& folder) {
  std::uintmax_t size = 0;
  for (const auto& entry :
       fs::recursive_directory_iterator(folder, fs::directory_options::skip_permission_denied)) {
    if (!entry.is_symlink() && entry.is_regular_file()) size += entry.file_size();
  }
  return size;
}

}  // namespace

fs::path cache_folder() {
  fs::path home = variable("XDG_CACHE_HOME");
  if (home.empty() && variable("HOME").empty()) {
    throw Error(Exit::usage, "there is no folder for the cache: set HOME or XDG_CACHE_HOME");
  }
  if (home.empty()) home = fs::path(variable("HOME")) / ".cache";
  cache_bound();
  create_tagged(home / "evomut");
  return fs::canonical(home / "evomut");
}

void trim_cache(const fs::path& own) {
  write_file(own / "state/size", std::to_string(size_of(own)));
  std::uintmax_t total = 0;
  std::multimap<fs::file_time_type, std::pair<fs::path, std::uintmax_t>> idle;
  for (const auto& entry : fs::directory_iterator(own.parent_path())) {
    if (entry.path().has_extension()) continue;
    const bool ours = entry.path() == own;
    const Descriptor lock = ours ? Descriptor() : try_lock(entry.path().string() + ".lock");
    if (!ours && (!lock || !fs::exists(entry.path()))) continue;
    const fs::path noted = entry.path() / "state/size";
    const std::uintmax_t size = fs::exists(noted)
                                    ? std::strtoull(read_file(noted).c_str(), nullptr, 10)
                                    : size_of(entry.path());
    total += size;
    if (!ours) idle.emplace(entry.last_write_time(), std::pair(entry.path(), size));
  }
  for (const auto& [used, project] : idle) {
    if (total <= cache_bound()) break;
    const auto& [folder, size] = project;
    if (const Descriptor lock = try_lock(folder.string() + ".lock")) {
      fs::remove(folder / "state/program");
      remove_tree(folder);
      total -= size;
    }
  }
}

void create_tagged(const fs::path& folder) {
  if (fs::exists(folder / "CACHEDIR.TAG")) return;
  write_file(folder / "CACHEDIR.TAG", "Signature: 8a477f597d28d172789f06886806bc55\n");
}

}  // namespace evomut
