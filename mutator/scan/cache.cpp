#include "mutator/scan/cache.h"

#include <algorithm>

#include "common/hash.h"
#include "mutator/project/tree_files.h"

namespace evomut {
namespace {

struct Entry {
  Inputs inputs;
  std::string seal;  ///< Of the inputs and of the result, so that damage shows too.
  std::string result;
};

auto fields(Is<Entry> auto& v) { return std::tie(v.inputs, v.seal, v.result); }

}  // namespace

std::string ScanCache::content(const std::string& path) const {
  const auto original = project_.originals.find(path);
  return read_file(original == project_.originals.end() ? path : original->second);
}

std::string ScanCache::stamp(const std::string& path) {
  const auto [entry, is_new] = stamps_.try_emplace(path);
  if (!is_new) return entry->second;
  std::error_code missing;
  const std::string real = fs::canonical(path, missing);
  if (missing) return "";
  const auto product = project_.product.find(real);
  const bool is_product = product != project_.product.end();
  const bool is_own = is_product || real.starts_with(project_.root + '/');
  Hasher hasher;
  hasher.add(real).add(is_own ? content(real) : file_identity(real));
  return entry->second = hasher.add(is_product ? product->second : "").hash();
}

const std::vector<std::string>& ScanCache::listing(const std::string& folder) {
  const auto [entry, is_new] = listings_.try_emplace(folder);
  if (is_new) {
    std::error_code missing;
    for (const auto& item : fs::directory_iterator(folder, missing)) {
      entry->second.push_back(item.path().filename());
    }
    std::ranges::sort(entry->second);
  }
  return entry->second;
}

std::string ScanCache::stamp_of_all(const Inputs& inputs) {
  const std::scoped_lock lock(mutex_);
  Hasher hasher;
  for (const std::string& path : inputs.files) hasher.add(stamp(path));
  for (const std::string& folder : inputs.missed_folders) {
    for (const std::string& name : listing(folder)) {
      if (!inputs.missed_names.contains(name)) continue;
      // A folder, or a link that leads nowhere, may become a header.
      std::error_code missing;
      const fs::file_type type = fs::status(fs::path(folder) / name, missing).type();
      hasher.add(folder).add(name).add(std::to_string(static_cast<int>(type)));
    }
  }
  return hasher.hash();
}

std::optional<std::string> ScanCache::find(const std::string& key) {
  if (!fs::exists(folder_ / key)) return std::nullopt;
  try {
    auto entry = unpack_value<Entry>(read_file(folder_ / key));
    if (entry.seal != stamp_of_all(entry.inputs) + hash_of(entry.result)) return std::nullopt;
    return std::move(entry.result);
  } catch (const Error&) {
    return std::nullopt;  // A damaged entry is made again.
  }
}

void ScanCache::keep(const std::string& key, const Inputs& inputs, std::string result) {
  const std::string seal = stamp_of_all(inputs) + hash_of(result);
  write_file(folder_ / key, pack_value(Entry{inputs, seal, std::move(result)}));
}

}  // namespace evomut
