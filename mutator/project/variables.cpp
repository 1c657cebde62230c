#include "mutator/project/variables.h"

#include <cstdlib>

#include "common/hash.h"

namespace evomut {

std::set<std::string> variables_named_in(const Copy& copy, const std::set<std::string>& files) {
  return copy.matches(files,
                      R"re((?:\$?ENV\{|["'$]|\$[{(]|\benv\.|\bifn?def )([A-Za-z_]\w{1,80})\b)re");
}

std::string hash_of_variables(const std::set<std::string>& names) {
  static const std::set<std::string> incidental = {"PWD", "OLDPWD", "SHLVL", "TMPDIR", "TERM"};
  Hasher hasher;
  for (const std::string& name : names) {
    const char* value = std::getenv(name.c_str());
    if (value != nullptr && !incidental.contains(name)) hasher.add(name).add(value);
  }
  return hasher.hash();
}

}  // namespace evomut
