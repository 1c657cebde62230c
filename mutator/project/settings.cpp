#include "mutator/project/settings.h"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>
#include <limits>
#include <map>
#include <variant>

#include "common/error.h"
#include "common/files.h"
#include "common/nearest.h"
#include "common/parallel.h"
#include "common/utf8.h"
#include "mutator/mutant/catalogue.h"

namespace evomut {
namespace {

constexpr std::uintmax_t largest_file = 1 << 20;

template <class Number>
struct Bounded {
  Number* value;
  std::int64_t least = 0;
  std::int64_t most = std::numeric_limits<std::int64_t>::max();
};

/// Where a key's value goes.
using Field = std::variant<bool*, std::string*, fs::path*, std::vector<std::string>*,
                           Bounded<unsigned>, Bounded<std::uint64_t>, Bounded<double>>;

/// Every key, as TABLE.KEY.
std::map<std::string, Field> fields_of(Settings& settings) {
  constexpr std::int64_t million = 1'000'000;
  return {
      {"root", &settings.root},
      {"out", &settings.out},
      {"files", &settings.files},
      {"exclude", &settings.exclude},
      {"operators", &settings.operators},
      {"skip_calls", &settings.skip_calls},
      {"only", &settings.choice.only},
      {"since", &settings.choice.since},
      {"sample", Bounded{&settings.choice.sample, 1}},
      {"seed", Bounded{&settings.choice.seed}},
      {"shard", &settings.choice.shard},
      {"plain", &settings.plain},
      {"matrix", &settings.matrix},
      {"max_time", &settings.max_time},
      {"fail_under", Bounded{&settings.fail_under, 0, 100}},
      {"jobs", Bounded{&settings.jobs, 1, most_jobs}},
      {"namespaces", &settings.namespaces},
      {"cmake.options", &settings.build.options},
      {"cmake.preset", &settings.build.preset},
      {"cmake.targets", &settings.build.targets},
      {"build.command", &settings.build.command},
      {"tests.command", &settings.tests.command},
      {"tests.passed", &settings.tests.passed},
      {"tests.failed", &settings.tests.failed},
      {"tests.include", &settings.tests.include},
      {"tests.exclude", &settings.tests.exclude},
      {"tests.label", &settings.tests.label},
      {"tests.exclude_label", &settings.tests.exclude_label},
      {"limits.steps", Bounded{&settings.limits.steps, 1}},
      {"limits.seconds", Bounded{&settings.limits.seconds, 0, million}},
      {"limits.memory_mb", Bounded{&settings.limits.memory_mb, 1, 100 * million}},
      {"limits.output_mb", Bounded{&settings.limits.output_mb, 1, million}},
      {"limits.processes", Bounded{&settings.limits.processes, 1, million}},
      {"limits.factor", Bounded{&settings.limits.factor, 1, million}},
  };
}

// Each `take` stores the node's value, or throws what the value should have been.

[[noreturn]] void refuse(const std::string& expected) {
  throw Error(Exit::usage, "must be " + expected);
}

void take(const toml::node& node, bool* value) {
  if (!node.is_boolean()) refuse("true or false, without quotes");
  *value = node.as_boolean()->get();
}

template <class Text>
void take(const toml::node& node, Text* value) {
  if (!node.is_string()) refuse("a string in quotes");
  *value = node.as_string()->get();
}

void take(const toml::node& node, std::vector<std::string>* values) {
  const toml::array* list = node.as_array();
  if (list == nullptr || !(list->empty() || list->is_homogeneous<std::string>())) {
    refuse(fmt::format("a list of strings, such as [\"{}\"]", node.value_or("...")));
  }
  values->clear();
  for (const toml::node& item : *list) values->push_back(item.as_string()->get());
}

template <class Number>
void take(const toml::node& node, Bounded<Number> field) {
  const std::optional<Number> number = node.is_number() ? node.value<Number>() : std::nullopt;
  if (!number || !(*number >= static_cast<Number>(field.least) &&
                   *number <= static_cast<Number>(field.most))) {
    const bool open = field.most == std::numeric_limits<std::int64_t>::max();
    refuse(fmt::format("a {}number from {} {}{}", std::is_integral_v<Number> ? "whole " : "",
                       field.least, open ? "up" : fmt::format("to {}", field.most),
                       node.is_string() ? ", without quotes" : ""));
  }
  *field.value = *number;
}

/// Reads one settings file into the settings.
class SettingsReader {
 public:
  SettingsReader(fs::path file, Settings& settings)
      : file_(std::move(file)), settings_(settings), fields_(fields_of(settings)) {}

  void read() {
    if (fs::is_regular_file(file_) && fs::file_size(file_) > largest_file) {
      throw Error(Exit::usage, file_.string() +
                                   " is larger than 1 MB, so it is no settings file. "
                                   "Give the project's folder or its evomut.toml");
    }
    const std::string bytes = read_file(file_);
    if (bytes.find('\0') != std::string::npos) {
      throw Error(Exit::usage, file_.string() + " is UTF-16, or no text. Save it as UTF-8");
    }
    try {
      read_table(toml::parse(as_utf8(bytes)), "");
    } catch (const toml::parse_error& error) {
      fail(error.source(),
           fmt::format("{}. Settings are written in TOML, such as: files = [\"src/**\"]",
                       error.description()));
    }
  }

 private:
  void read_table(const toml::table& table, const std::string& prefix) {
    for (const auto& [key, node] : table) {
      const std::string name = prefix + std::string(key.str());
      if (const auto field = fields_.find(name); field != fields_.end()) {
        read_value(name, node, field->second);
      } else if (node.is_table() && is_table(name)) {
        read_table(*node.as_table(), name + ".");
      } else {
        fail(key.source(), unknown(name, node));
      }
    }
  }

  void read_value(const std::string& name, const toml::node& node, const Field& field) {
    try {
      std::visit([&](auto target) { take(node, target); }, field);
      if (name == "operators") expand_operators(settings_.operators);
    } catch (const Error& error) {
      fail(node.source(), fmt::format("{}: {}", name, error.what()));
    }
  }

  bool is_table(const std::string& name) const {
    const auto next = fields_.lower_bound(name + ".");
    return next != fields_.end() && next->first.starts_with(name + ".");
  }

  std::string unknown(const std::string& name, const toml::node& node) const {
    if (is_table(name)) return fmt::format("{0} is a table. Put its keys below a line [{0}]", name);
    std::vector<std::string> tables;
    std::vector<std::string> keys;
    for (const auto& [known, field] : fields_) {
      keys.push_back(key_of(known));
      if (!table_of(known).empty()) tables.push_back(table_of(known));
    }
    if (node.is_table()) {
      return fmt::format("unknown table [{}]. Did you mean [{}]?", name, nearest(name, tables));
    }
    const std::string key = nearest(key_of(name), keys);
    const std::string advice = fmt::format("unknown key {}. Did you mean {}", name, key);
    if (fields_.contains(table_of(name).empty() ? key : table_of(name) + "." + key)) {
      return advice + "?";
    }
    if (fields_.contains(key)) return advice + ", above the first [table]?";
    const auto home = std::ranges::find_if(
        fields_, [&](const auto& field) { return key_of(field.first) == key; });
    return fmt::format("{}, below [{}]?", advice, table_of(home->first));
  }

  static std::string key_of(const std::string& name) { return name.substr(name.rfind('.') + 1); }
  static std::string table_of(const std::string& name) {
    const std::size_t dot = name.rfind('.');
    return dot == std::string::npos ? "" : name.substr(0, dot);
  }

  [[noreturn]] void fail(const toml::source_region& place, const std::string& message) const {
    throw Error(Exit::usage, fmt::format("{}:{}: {}", file_.string(), place.begin.line, message));
  }

  fs::path file_;
  Settings& settings_;
  std::map<std::string, Field> fields_;
};

}  // namespace

Settings load_settings(const fs::path& project) {
  if (!fs::exists(project)) {
    throw Error(Exit::usage, fmt::format("there is no project \"{}\". Give its folder, or a "
                                         "settings file",
                                         project.string()));
  }
  const bool is_folder = fs::is_directory(project);
  const fs::path folder = fs::canonical(is_folder ? project : fs::absolute(project).parent_path());
  const fs::path file = is_folder ? project / "evomut.toml" : project;

  Settings settings;
  settings.project = is_folder ? folder : folder / project.filename();
  settings.jobs = usable_cores();
  if (fs::exists(file)) SettingsReader(file, settings).read();

  if (!fs::is_directory(folder / settings.root)) {
    throw Error(Exit::usage, fmt::format("{}: root \"{}\" is no folder. Give the project's folder, "
                                         "relative to this file",
                                         file.string(), settings.root.string()));
  }
  settings.root = fs::canonical(folder / settings.root);
  settings.out = output_folder(
      settings.out.empty() ? settings.root / "evomut-out" : folder / settings.out, settings.root);
  return settings;
}

fs::path output_folder(const fs::path& given, const fs::path& root) {
  fs::path out = fs::weakly_canonical(fs::absolute(given));
  if (!out.has_filename()) out = out.parent_path();
  if (std::ranges::mismatch(out, root).in1 == out.end()) {
    throw Error(Exit::usage, fmt::format("the output folder {} holds the project. Name a folder of "
                                         "its own, such as evomut-out",
                                         out.string()));
  }
  if (fs::exists(out) && !fs::is_directory(out)) {
    throw Error(Exit::usage,
                fmt::format("the output folder {} is a file. Name another", out.string()));
  }
  return out;
}

}  // namespace evomut
