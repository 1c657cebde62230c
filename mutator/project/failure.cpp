#include "mutator/project/failure.h"

#include <fmt/core.h>

#include "common/error.h"

namespace evomut {

bool blames_full_disk(const std::string& output) {
  return output.find("No space left on device") != std::string::npos;
}

void throw_build_error(const std::string& step, const std::string& output,
                       const std::string& remedy) {
  const bool full = blames_full_disk(output);
  throw Error(
      full ? Exit::failure : Exit::baseline,
      fmt::format("the unmutated project does not {}:\n{}\n{}", step, last_lines(output, 40),
                  full ? "Free some disk space, and run the same command again." : remedy));
}

void check_disk_space(const fs::path& folder) {
  if (fs::space(folder).available > (8U << 20)) return;
  throw Error(Exit::failure, "the disk of " + folder.string() +
                                 " is full: free some space, and run the same command again");
}

std::string last_lines(const std::string& text, std::size_t count) {
  const std::size_t end = text.find_last_not_of('\n') + 1;
  std::size_t begin = end;
  while (begin > 0 && end - begin < 16384 && (text[begin - 1] != '\n' || --count > 0)) --begin;
  return text.substr(begin, end - begin);
}

}  // namespace evomut
