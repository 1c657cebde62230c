#include "mutator/execute/precompiled.h"

#include <re2/re2.h>

#include <algorithm>
#include <utility>

#include "common/hash.h"
#include "common/parallel.h"
#include "common/progress.h"
#include "mutator/project/environment.h"
#include "mutator/project/launcher.h"
#include "mutator/project/tree_files.h"

namespace evomut {
namespace {

/// Making and checking one costs about five compilations, and it saves a third to a half of each.
constexpr std::size_t uses_worth_precompiling = 12;

/// Each takes some 50 MB of the cache.
constexpr std::size_t most_precompiled = 24;

/// Calls one compilation's compiler, with its flags as a rebuild has them.
class Compiler {
 public:
  explicit Compiler(const Compilation& compilation) : compilation_(compilation) {
    static const std::set<std::string> with_file = {"-o", "-MF", "-MT", "-MQ"};
    // The last word is the source.
    const auto words =
        launcher::adjusted({compilation.words.begin(), compilation.words.end() - 1}, "-g0");
    for (std::size_t index = 1; index < words.size(); ++index) {
      if (with_file.contains(words[index])) {
        ++index;
      } else if (words[index] != "-c" && !words[index].starts_with("-M")) {
        flags_.push_back(words[index]);
      }
    }
  }

  Finished call(std::vector<std::string> words) const {
    words.insert(words.begin(), compilation_.words[0]);
    words.insert(words.end(), flags_.begin(), flags_.end());
    return run({.words = words, .directory = compilation_.directory});
  }

  bool precompile(const fs::path& header) const {
    Compiler bare = *this;
    for (auto flag = bare.flags_.begin(); flag != bare.flags_.end();) {
      flag = *flag == "-include" ? bare.flags_.erase(flag, flag + 2) : flag + 1;
    }
    return bare.call({"-x", "c++-header", header, "-o", header.string() + ".gch"}).status == 0;
  }

 private:
  const Compilation& compilation_;
  std::vector<std::string> flags_;
};

/// The #include lines by which the project's files bring in others, from the output of `-E -dI`.
/// Empty if one of those leads back into the project.
std::string outside_includes(const std::string& preprocessed, const std::string& project) {
  static const RE2 marker(R"re(# \d+ "(.*)"( 1)?.*)re", RE2::Latin1);
  std::string includes;
  std::string directive;
  bool inside = true;
  for (const std::string& line : fields_of(preprocessed, '\n')) {
    std::string file;
    std::string entered;
    if (line.starts_with("#include")) directive = inside ? line : "";
    if (!line.starts_with("# ") || !RE2::FullMatch(line, marker, &file, &entered)) continue;
    const bool was_inside =
        std::exchange(inside, !file.starts_with('/') || file.starts_with(project));
    if (entered.empty()) continue;
    if (inside && !was_inside) return "";
    if (!inside && !directive.empty()) includes += directive + "\n";
    directive.clear();
  }
  return includes;
}

std::vector<std::string> sorted_lines(const std::string& text) {
  std::vector<std::string> lines = fields_of(text, '\n');
  std::ranges::sort(lines);
  return lines;
}

/// The lines of code, and the names and sizes of the symbols, in any order. Empty on a failure.
std::vector<std::string> meaning(const Compiler& compiler, std::vector<std::string> words,
                                 const fs::path& object) {
  words.insert(words.end(), {"-E", "-P"});
  std::string text = compiler.call(words).out;
  static const RE2 indent(R"((?m)^[ \t]+)", RE2::Latin1);
  RE2::GlobalReplace(&text, indent, "");
  words.resize(words.size() - 2);
  words.insert(words.end(), {"-c", "-o", object});
  if (compiler.call(words).status != 0) return {};
  static const RE2 address("(?m)^[0-9a-f]+ ");
  std::string symbols = run({.words = {"nm", "--print-size", object}}).out;
  fs::remove(object);
  RE2::GlobalReplace(&symbols, address, "");
  return sorted_lines(text + symbols);
}

void make_header(const Compilation& compilation, const fs::path& header,
                 const std::string& project) {
  const Compiler compiler(compilation);
  const std::string source = compilation.source;
  const std::string includes = outside_includes(compiler.call({"-E", "-dI", source}).out, project);
  const fs::path object = header.string() + ".o";
  write_file(header, includes);
  bool fits = !includes.empty() && compiler.precompile(header);
  if (fits) {
    const auto with = meaning(compiler, {"-include", header, source}, object);
    fits = !with.empty() && with == meaning(compiler, {source}, object);
  }
  if (!fits) fs::remove(header.string() + ".gch");
  write_file(header.string() + ".checked", "");
}

bool has_own_precompiled(const Compilation& compilation) {
  return std::ranges::any_of(compilation.words, [&](const std::string& word) {
    return word.find("-pch") != std::string::npos ||
           access((compilation.directory / (word + ".gch")).c_str(), F_OK) == 0;
  });
}

}  // namespace

std::map<std::string, fs::path> precompiled_headers(const Workspace& workspace, const Build& build,
                                                    const std::vector<std::size_t>& uses,
                                                    unsigned jobs) {
  const fs::path folder = workspace.state("precompiled") / build.hash();
  if (!fs::exists(folder)) remove_tree(folder.parent_path());
  const auto& compilations = build.compilations();
  const auto header_of = [&](std::size_t index) { return folder / (std::to_string(index) + ".h"); };
  const auto has = [&](std::size_t index, const char* ending) {
    return fs::exists(header_of(index).concat(ending));
  };

  std::vector<std::size_t> wanted;
  for (std::size_t index = 0; index < compilations.size(); ++index) {
    const Compilation& compilation = compilations[index];
    if (uses[index] >= uses_worth_precompiling && !compilation.object.empty() &&
        compilation.source.extension() != ".c" && !has_own_precompiled(compilation)) {
      wanted.push_back(index);
    }
  }
  std::ranges::stable_sort(wanted, std::greater(), [&](std::size_t index) { return uses[index]; });
  wanted.resize(std::min(wanted.size(), most_precompiled));
  std::erase_if(wanted, [&](std::size_t index) { return has(index, ".checked"); });
  if (!wanted.empty()) progress::begin("precompiling headers", wanted.size());
  parallel_for(wanted.size(), jobs, [&](std::size_t next) {
    make_header(compilations[wanted[next]], header_of(wanted[next]),
                workspace.tree().parent_path());
    progress::advance();
  });

  std::map<std::string, fs::path> headers;
  for (std::size_t index = 0; index < compilations.size(); ++index) {
    if (uses[index] > 0 && has(index, ".checked") && has(index, ".gch")) {
      headers[compilations[index].object] = header_of(index);
    }
  }
  return headers;
}

}  // namespace evomut
