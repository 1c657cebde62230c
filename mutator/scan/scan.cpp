#include "mutator/scan/scan.h"

#include <algorithm>
#include <mutex>

#include "common/hash.h"
#include "common/parallel.h"
#include "common/process.h"
#include "common/progress.h"
#include "mutator/project/environment.h"
#include "mutator/project/tree_files.h"
#include "mutator/scan/cache.h"
#include "mutator/scan/compiler.h"
#include "mutator/scan/merge.h"

namespace evomut {

auto fields(Is<ProductFile> auto& v) {
  return std::tie(v.content, v.hash, v.loops, v.bodies, v.idle_ignores);
}
auto fields(Is<Unit> auto& v) { return std::tie(v.files, v.names, v.error); }
auto fields(Is<Scan> auto& v) { return std::tie(v.inventory.files, v.inventory.mutants, v.units); }

namespace {

/// Clang's tree is large and read all over, so it is quicker on a heap of huge pages.
constexpr const char* kHugeHeap = "glibc.malloc.hugetlb=1:glibc.malloc.top_pad=67108864";

/// What the jobs of all compilations share.
ScanJob project_job(const ScanRequest& request) {
  ScanJob job{.root = fs::canonical(request.root), .skip_calls = request.skip_calls};
  for (const std::string& name : request.product) {
    // A file with several names, through links, is mutated once: under its own, if that is chosen.
    const fs::path path = fs::path(job.root) / name;
    const fs::path real = fs::weakly_canonical(path);
    if (real == path || !job.product.contains(real)) job.product[real] = name;
  }
  for (const auto& [name, original] : request.originals) {
    job.originals[fs::weakly_canonical(fs::path(job.root) / name)] = original;
  }
  return job;
}

class Scanner {
 public:
  explicit Scanner(const ScanRequest& request)
      : request_(request), project_(project_job(request)), cache_(request.cache, project_) {
    std::string shared = pack_value(request.skip_calls) + file_identity(helper_);
    for (const char* include_path : {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"}) {
      shared += pack_value(variable(include_path));
    }
    std::map<std::string, std::string> compilers;
    for (const Compilation& compilation : request.compilations) {
      const auto [compiler, is_new] = compilers.try_emplace(compilation.words.front());
      if (is_new) compiler->second = file_identity(compiler_path(compilation));
      Hasher hasher;
      hasher.add(shared).add(project_.root).add(compiler->second);
      hasher.add(compilation.directory.native()).add(pack_value(compilation.words));
      keys_.push_back(hasher.hash());
    }
  }

  Scan scan() {
    const std::string key = hash_of(pack_value(keys_));
    if (const auto whole = cache_.find(key)) return unpack_value<Scan>(*whole);

    Merger merger;
    Inputs inputs;
    bool complete = true;
    for_each_findings([&](UnitFindings findings, const Compilation& compilation) {
      complete = complete && findings.error.empty();
      inputs.merge(findings.inputs);
      merger.add(std::move(findings), is_c(compilation));
    });
    Scan result = merger.finish([&](const std::string& name) {
      return cache_.content(fs::weakly_canonical(fs::path(project_.root) / name));
    });
    if (complete) cache_.keep(key, inputs, pack_value(result));
    return result;
  }

 private:
  /// Scans in parallel, but hands over in order, so that `jobs` does not change the result.
  void for_each_findings(const std::function<void(UnitFindings, const Compilation&)>& take) {
    std::mutex mutex;
    std::map<std::size_t, std::string> waiting;
    std::size_t next = 0;
    progress::begin("scanning", keys_.size());
    parallel_for(keys_.size(), std::max(request_.jobs, 1U), [&](std::size_t index) {
      std::string bytes = packed_findings(index);
      progress::advance();
      const std::scoped_lock lock(mutex);
      waiting[index] = std::move(bytes);
      for (; waiting.contains(next); ++next) {
        take(unpack_findings(waiting.extract(next).mapped()), request_.compilations[next]);
      }
    });
    progress::end();
  }

  std::string packed_findings(std::size_t index) {
    if (auto cached = cache_.find(keys_[index])) return std::move(*cached);
    const Compilation& compilation = request_.compilations[index];
    Finished finished = run({.words = {helper_},
                             .directory = compilation.directory,
                             .environment = {{"GLIBC_TUNABLES", kHugeHeap}},
                             .input = pack(job_for(compilation))});
    if (finished.status != 0) {
      return pack(UnitFindings{.error = "Clang stopped with status " +
                                        std::to_string(finished.status) + '\n' + finished.err});
    }
    // An error may have a passing cause, such as a file that cannot be read.
    const UnitFindings findings = unpack_findings(finished.out);
    if (findings.error.empty()) cache_.keep(keys_[index], findings.inputs, finished.out);
    return std::move(finished.out);
  }

  ScanJob job_for(const Compilation& compilation) {
    ScanJob job = project_;
    job.source = compilation.source;
    job.is_c = is_c(compilation);
    if (!job.is_c) {
      const std::scoped_lock lock(implied_mutex_);
      const auto [implied, is_new] = implied_.try_emplace(compiler_path(compilation));
      if (is_new) implied->second = implied_flags(implied->first);
      job.flags = implied->second;
    }
    job.flags.insert(job.flags.end(), compilation.words.begin() + 1, compilation.words.end());
    return job;
  }

  const ScanRequest& request_;
  const fs::path helper_ = helper_program("evomut-scan");
  const ScanJob project_;
  ScanCache cache_;
  std::vector<std::string> keys_;
  std::mutex implied_mutex_;
  std::map<fs::path, std::vector<std::string>> implied_;
};

}  // namespace

Scan scan(const ScanRequest& request) { return Scanner(request).scan(); }

}  // namespace evomut
