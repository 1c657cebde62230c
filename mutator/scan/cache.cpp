#include "mutator/scan/cache.h"

#include <sys/stat.h>

#include "common/hash.h"

namespace evomut {
namespace {

struct Entry {
  std::set<std::string> read;
  std::string seal;  ///< Of the files read and of the result, so that damage shows too.
  std::string result;
};

auto fields(Is<Entry> auto& v) { return std::tie(v.read, v.seal, v.result); }

}  // namespace

std::string identity_of(const fs::path& path) {
  struct stat status{};
  if (stat(path.c_str(), &status) != 0) return "";
  return std::to_string(status.st_size) + ' ' + std::to_string(status.st_mtim.tv_sec) + '.' +
         std::to_string(status.st_mtim.tv_nsec);
}

std::string ScanCache::content(const std::string& path) const {
  const auto original = project_.originals.find(path);
  return read_file(original == project_.originals.end() ? path : original->second);
}

std::string ScanCache::stamp(const std::string& path) {
  const auto [entry, is_new] = stamps_.try_emplace(path);
  if (is_new) {
    const auto product = project_.product.find(path);
    const bool is_product = product != project_.product.end();
    entry->second = identity_of(path);
    if (!entry->second.empty() && (is_product || path.starts_with(project_.root + '/'))) {
      entry->second = hash_of(content(path)) + (is_product ? product->second : "");
    }
  }
  return entry->second;
}

std::string ScanCache::stamp_of_all(const std::set<std::string>& paths) {
  const std::scoped_lock lock(mutex_);
  Hasher hasher;
  for (const std::string& path : paths) hasher.add(stamp(path));
  return hasher.hash();
}

std::optional<std::string> ScanCache::find(const std::string& key) {
  if (!fs::exists(folder_ / key)) return std::nullopt;
  try {
    auto entry = unpack_value<Entry>(read_file(folder_ / key));
    if (entry.seal != stamp_of_all(entry.read) + hash_of(entry.result)) return std::nullopt;
    return std::move(entry.result);
  } catch (const Error&) {
    return std::nullopt;  // A damaged entry is made again.
  }
}

void ScanCache::keep(const std::string& key, const std::set<std::string>& read,
                     std::string result) {
  const std::string seal = stamp_of_all(read) + hash_of(result);
  write_file(folder_ / key, pack_value(Entry{read, seal, std::move(result)}));
}

}  // namespace evomut
