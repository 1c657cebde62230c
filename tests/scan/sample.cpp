#include "tests/scan/sample.h"

#include "mutator/scan/lines.h"

namespace evomut::testing {

Sample::Sample(std::initializer_list<std::pair<std::string, std::string>> files,
               const std::vector<std::string>& flags)
    : request{.root = scratch.path() / "root",
              .skip_calls = {"assert"},
              .cache = scratch.path() / "cache",
              .jobs = 2} {
  for (const auto& [name, content] : files) {
    const fs::path path = request.root / name;
    write_file(path, content);
    if (!name.starts_with("tests/")) request.product.insert(name);
    if (name.ends_with(".c")) {
      request.compilations.push_back({request.root, {"cc", "-I.", "-c", name}, path});
    } else if (name.ends_with(".cpp")) {
      std::vector<std::string> words = {"c++", "-I.", "-c", name};
      words.insert(words.end(), flags.begin(), flags.end());
      request.compilations.push_back({request.root, words, path});
    }
  }
}

Inventory Sample::inventory() const {
  Scan result = scan(request);
  for (const Unit& unit : result.units) REQUIRE(unit.error == "");
  return std::move(result.inventory);
}

std::vector<Mutant> mutants_of(const Inventory& inventory, std::string_view code) {
  std::vector<Mutant> mutants = inventory.mutants;
  std::erase_if(mutants, [&](const Mutant& mutant) { return mutant.id.op != code; });
  return mutants;
}

std::string edited(const Inventory& inventory, const Mutant& mutant) {
  return apply_edits(mutant.id.file, inventory.files.at(mutant.id.file).content, mutant.edits);
}

std::string edited_line(const Inventory& inventory, const Mutant& mutant) {
  const std::string content = edited(inventory, mutant);
  std::string line(LineIndex(content).text(mutant.start.line));
  line = line.substr(0, line.find(" //"));
  line.erase(line.find_last_not_of(" \r") + 1);
  return line.erase(0, line.find_first_not_of(' '));
}

std::vector<std::string> edited_lines(const Inventory& inventory, std::string_view code) {
  std::vector<std::string> lines;
  for (const Mutant& mutant : mutants_of(inventory, code)) {
    if (mutant.known == Mutant::Known::nothing) lines.push_back(edited_line(inventory, mutant));
  }
  return lines;
}

std::map<std::string, std::string> fixtures(const std::string& folder) {
  std::map<std::string, std::string> files;
  for (const auto& entry : fs::directory_iterator(EVOMUT_SOURCE_DIR "/tests/scan/" + folder)) {
    if (entry.path().extension() == ".cpp") files[entry.path().filename()] = read_file(entry);
  }
  return files;
}

}  // namespace evomut::testing
