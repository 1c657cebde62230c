#include "mutator/project/environment.h"

#include <unistd.h>

#include <cstdlib>
#include <ranges>

namespace evomut {

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::vector<std::string> fields_of(std::string_view text, char separator) {
  std::vector<std::string> fields;
  for (const auto field : std::views::split(text, separator)) {
    if (!field.empty()) fields.emplace_back(field.begin(), field.end());
  }
  return fields;
}

std::vector<std::string> path_folders() { return fields_of(variable("PATH"), ':'); }

fs::path find_program(const std::string& name, const std::string& path) {
  if (name.find('/') != std::string::npos) return name;
  for (const fs::path folder : fields_of(path, ':')) {
    if (access((folder / name).c_str(), X_OK) == 0 && !fs::is_directory(folder / name)) {
      return folder / name;
    }
  }
  return {};
}

}  // namespace evomut
