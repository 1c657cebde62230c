#include "mutator/runner/forkable.h"

#include <fmt/core.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>

#include <algorithm>

#include "mutator/runner/family.h"
#include "mutator/runner/proc.h"
#include "mutator/runtime/page.h"

namespace evomut {
namespace {

bool is_harmless(pid_t process, int descriptor, const struct stat& output) {
  const std::string link = fmt::format("/proc/{}/fd/{}", process, descriptor);
  struct stat file{};
  if (stat(link.c_str(), &file) != 0) return false;
  if (S_ISCHR(file.st_mode)) {
    constexpr unsigned memory_devices = 1;  // null, zero, random
    return major(file.st_rdev) == memory_devices;
  }
  if (file.st_dev == output.st_dev && file.st_ino == output.st_ino) return true;
  // The link's own permissions tell how the file was opened.
  struct stat opened{};
  return S_ISREG(file.st_mode) && descriptor > 2 && descriptor < EVOMUT_FILES &&
         lstat(link.c_str(), &opened) == 0 && (opened.st_mode & S_IWUSR) == 0 &&
         read_proc(fmt::format("/proc/{}/fdinfo/{}", process, descriptor)).find("lock:") ==
             std::string::npos;
}

}  // namespace

std::optional<int> descriptors_if_forkable(pid_t process, int output, std::uint64_t tag) {
  struct stat pipe{};
  fstat(output, &pipe);
  const std::vector<int> descriptors = numbers_in(fmt::format("/proc/{}/fd", process));
  if (descriptors.empty() || !children_of(process).empty() || !orphans_with(tag).empty() ||
      !std::ranges::all_of(descriptors, [&](int one) { return is_harmless(process, one, pipe); })) {
    return std::nullopt;
  }
  return std::min<int>(std::ranges::max(descriptors) + 1, EVOMUT_FILES);
}

}  // namespace evomut
