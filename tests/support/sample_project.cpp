#include "tests/support/sample_project.h"

#include <fmt/core.h>
#include <unistd.h>

#include <nlohmann/json.hpp>
#include <sstream>
#include <stdexcept>

namespace evomut::testing {
namespace {

using Json = nlohmann::json;

constexpr std::string_view output_folder = "evomut-out";

std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

/// The text from this column on. Columns count characters, from 1.
std::string_view from_column(std::string_view line, int column) {
  for (; column > 1 && !line.empty(); --column) {
    line.remove_prefix(1);
    while (!line.empty() && (line.front() & 0xc0) == 0x80) line.remove_prefix(1);
  }
  return line;
}

std::string changed_line(const Json& mutant, const std::vector<std::string>& lines) {
  const Json& start = mutant.at("location").at("start");
  const Json& end = mutant.at("location").at("end");
  const std::string& first = lines.at(start.at("line").get<int>() - 1);
  const std::string& last = lines.at(end.at("line").get<int>() - 1);
  const std::string changed = fmt::format(
      "{}{}{}", first.substr(0, first.size() - from_column(first, start.at("column")).size()),
      mutant.value("replacement", ""), from_column(last, end.at("column")));
  return changed.substr(0, changed.find('\n'));
}

Finished run_or_throw(const Command& command) {
  Finished finished = run(command);
  if (finished.status == 0) return finished;
  throw std::runtime_error(
      fmt::format("exit status {}\n{}{}", finished.status, finished.out, finished.err));
}

}  // namespace

std::string_view Reported::verdict() const {
  if (status == "Killed" || status == "Timeout") return "noticed";
  if (status == "CompileError") return "invalid";
  return status == "Pending" ? "pending" : "unnoticed";
}

SampleProject::SampleProject(const fs::path& place)
    : root_(scratch_.path() / place), program_{EVOMUT_BINARY_DIR "/bin/evomut"} {
  fs::create_directories(root_);
}

void SampleProject::copy_from(const fs::path& folder) const {
  fs::copy(folder, root_, fs::copy_options::recursive | fs::copy_options::overwrite_existing);
}

void SampleProject::write(const fs::path& name, std::string_view content) const {
  write_file(root_ / name, content);
}

void SampleProject::drop_root() {
  if (geteuid() != 0) return;
  // The build may lie where only root can read.
  const fs::path installed = scratch() / "installed";
  fs::create_directories(installed / "bin");
  fs::copy(program_.back(), installed / "bin");
  fs::copy(EVOMUT_BINARY_DIR "/libexec", installed / "libexec", fs::copy_options::recursive);
  run_or_throw({.words = {"chown", "--recursive", "nobody:nogroup", scratch()}});
  program_ = {"setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups",
              installed / "bin/evomut"};
}

Command SampleProject::command(const std::string& verb,
                               const std::vector<std::string>& options) const {
  Command call{.words = program_,
               .directory = scratch(),
               .environment = {{"HOME", scratch()}, {"XDG_CACHE_HOME", scratch() / "cache"}}};
  call.words.insert(call.words.end(), {verb, root_});
  call.words.insert(call.words.end(), options.begin(), options.end());
  return call;
}

std::vector<Reported> SampleProject::test(const std::vector<std::string>& options) const {
  run_or_throw(command("test", options));
  return report();
}

std::vector<Reported> SampleProject::report() const {
  const Json json = Json::parse(read_file(root_ / output_folder / "report.json"));
  std::map<std::string, std::string> case_names;
  for (const Json& test : json.at("testFiles")) {
    for (const Json& each : test.at("tests")) case_names[each.at("id")] = each.at("name");
  }
  std::vector<Reported> mutants;
  for (const auto& [file, entry] : json.at("files").items()) {
    const std::vector<std::string> lines = lines_of(entry.at("source"));
    for (const Json& mutant : entry.at("mutants")) {
      mutants.push_back({.id = mutant.at("id"),
                         .file = file,
                         .line = mutant.at("location").at("start").at("line"),
                         .changed_line = changed_line(mutant, lines),
                         .status = mutant.at("status"),
                         .reason = mutant.value("statusReason", ""),
                         .rebuilt = mutant.at("rebuilt")});
      for (const Json& id : mutant.value("killedBy", Json::array())) {
        mutants.back().killed_by.push_back(case_names.at(id));
      }
    }
  }
  return mutants;
}

std::map<std::string, std::string> SampleProject::files() const {
  std::map<std::string, std::string> contents;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(root_)) {
    const std::string name = entry.path().lexically_relative(root_);
    if (!name.starts_with(output_folder)) {
      contents[name] = entry.is_regular_file() ? read_file(entry) : "";
    }
  }
  return contents;
}

void SampleProject::forget() const {
  fs::remove_all(root_ / output_folder);
  fs::remove_all(scratch() / "cache");
}

}  // namespace evomut::testing
