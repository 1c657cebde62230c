// evomut-launch: see launcher.h.

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <fstream>

#include "common/error.h"
#include "common/files.h"
#include "common/hash.h"
#include "mutator/project/compilation.h"
#include "mutator/project/environment.h"
#include "mutator/project/foreground.h"
#include "mutator/project/launcher.h"

namespace evomut::launcher {
namespace {

void leave_shims() {
  std::string path;
  for (const fs::path folder : path_folders()) {
    if (folder.filename() != shims_folder) path += (path.empty() ? "" : ":") + folder.string();
  }
  setenv("PATH", path.c_str(), 1);
}

void record(const Compilation& compilation, const fs::path& folder) {
  std::string fields = compilation.directory.string() + '\0';
  for (const std::string& word : compilation.words) fields += word + '\0';
  write_file(folder / hash_of(fields), fields);
}

int launch(std::vector<std::string> words) {
  words[0] = fs::path(words[0]).filename();
  if (words[0] == "evomut-launch") words.erase(words.begin());
  // CMake runs clang-tidy and its like this way. What they say never makes a mutant invalid.
  if (words.size() > 2 && words[2] == "__run_co_compile") {
    words.erase(words.begin(), std::ranges::find(words, "--") + 1);
  }
  if (words.empty()) throw Error(Exit::usage, "usage: evomut-launch COMPILER ARGUMENT...");
  leave_shims();
  const auto compilations = compilations_of(fs::current_path(), words);
  if (const std::string folder = variable(record_variable); !folder.empty()) {
    for (const Compilation& compilation : compilations) record(compilation, folder);
  }
  words = adjusted(words, variable(debug_variable));

  const fs::path notes = variable(notes_variable);
  if (notes.empty()) return run_in_foreground(words, ".");
  if (compilations.size() == 1 && !compilations[0].object.empty()) {
    const fs::path& object = compilations[0].object;
    const std::string key = hash_of(object.string());
    if (fs::exists(notes / (keep_note + key)) && fs::exists(object)) {
      fs::last_write_time(object, fs::file_time_type::clock::now());
      return 0;
    }
    if (const fs::path note = notes / (header_note + key); fs::exists(note)) {
      const auto compiler = words.begin() + static_cast<std::ptrdiff_t>(compiler_position(words));
      words.insert(compiler + 1, {"-include", read_file(note)});
    }
  }
  for (const Compilation& compilation : compilations) {
    std::ofstream(notes / compiled_note, std::ios::app) << compilation.object.string() + '\n';
  }
  const int status = run_in_foreground(words, ".");
  if (status != 0) write_file(notes / failed_note, "");
  return status;
}

}  // namespace
}  // namespace evomut::launcher

int main(int count, char** words) {
  try {
    return evomut::launcher::launch({words, words + count});
  } catch (const std::exception& error) {
    std::fprintf(stderr, "evomut-launch: error: %s\n", error.what());
    return static_cast<int>(evomut::Exit::failure);
  }
}
