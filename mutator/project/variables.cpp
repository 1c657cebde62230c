#include "mutator/project/variables.h"

#include <re2/re2.h>

#include <cstdlib>

#include "common/hash.h"

namespace evomut {

std::set<std::string> variables_named_in(const Copy& copy, const std::set<std::string>& files) {
  const RE2 name(R"re((?:\$?ENV\{|["'$]|\$[{(]|\benv\.|\bifn?def )([A-Za-z_]\w{1,80})\b)re",
                 RE2::Latin1);
  std::set<std::string> names;
  for (const std::string& file : files) {
    const std::string text = copy.text(file);
    re2::StringPiece rest(text);
    for (std::string found; RE2::FindAndConsume(&rest, name, &found);) names.insert(found);
  }
  return names;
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
