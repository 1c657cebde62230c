#include "mutator/project/launcher.h"

namespace evomut::launcher {
namespace {

bool is_warning(const std::string& word) {
  return word.starts_with("-W") && !word.starts_with("-Wno-") && word.find(',') != 3;
}

}  // namespace

std::vector<std::string> adjusted(const std::vector<std::string>& words,
                                  const std::string& debug_flag) {
  std::vector<std::string> kept;
  bool debug = false;
  for (const std::string& word : words) {
    const bool passed_on = !kept.empty() && kept.back().starts_with("-X");
    const bool dropped = word.starts_with("-Werror") || (!debug_flag.empty() && is_warning(word));
    if (passed_on || !dropped) kept.push_back(word);
    if (word.starts_with("-g")) debug = word != "-g0";
  }
  if (debug && !debug_flag.empty()) kept.push_back(debug_flag);
  return kept;
}

}  // namespace evomut::launcher
