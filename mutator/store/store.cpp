#include "mutator/store/store.h"

#include <algorithm>
#include <tuple>

#include "common/error.h"
#include "common/hash.h"
#include "mutator/mutant/catalogue.h"
#include "mutator/mutant/packing.h"
#include "mutator/store/columns.h"
#include "mutator/store/database.h"

namespace evomut {
namespace {

using Row = SQLite::Statement;

constexpr int worlds_kept = 8;

std::string fact(Database& database, const char* name) {
  return database.text("SELECT value FROM facts WHERE name = ?", name);
}

void set_fact(Database& database, const char* name, const auto& value) {
  database.run("REPLACE INTO facts VALUES (?, ?)", name, value);
}

std::string scan_choices(const Settings& settings) {
  Hasher hasher;
  hasher.add(settings.root.string()).add(settings.build.preset).add(settings.build.command);
  for (const auto* list : {&settings.files, &settings.exclude, &settings.skip_calls,
                           &settings.build.options, &settings.build.targets}) {
    hasher.add(std::to_string(list->size()));
    for (const std::string& item : *list) hasher.add(item);
  }
  return hasher.hash();
}

/// A folder of the default name is ours alone, and is kept out of git from its first use.
fs::path store_file(const fs::path& out) {
  const fs::path ignore = out / ".gitignore";
  if (out.filename() == "evomut-out" && !fs::exists(ignore)) write_file(ignore, "*\n");
  return out / "store.sqlite";
}

/// What a verdict is filed under.
std::string edits_of(const Mutant& mutant) {
  Hasher hasher;
  hasher.add(mutant.id.op).add(std::to_string(static_cast<int>(mutant.known)));
  for (const Edit& edit : mutant.edits) {
    hasher.add(edit.file).add(std::to_string(edit.span.begin)).add(std::to_string(edit.span.end));
    hasher.add(edit.text);
  }
  return hasher.hash();
}

/// From the columns status, reason, failures, complete, rebuilt and seconds, which come first.
Verdict verdict_in(const Row& row) {
  if (row.getColumn(0).isNull()) return {};
  return {static_cast<Status>(row.getColumn(0).getInt()),
          row.getColumn(1).getString(),
          unpack_failures(row.getColumn(2).getString()),
          row.getColumn(3).getInt() != 0,
          row.getColumn(4).getInt() != 0,
          row.getColumn(5).getDouble()};
}

void save_baseline(Database& database, const Baseline& baseline) {
  set_fact(database, "probe_seconds", baseline.probe_seconds);
  int number = 0;
  for (const Baseline::Entry& test : baseline.tests) {
    database.run("INSERT INTO tests VALUES (?, ?, ?, ?)", number, test.name, test.seconds,
                 static_cast<int>(test.flaky));
    for (const Case& one : test.cases) {
      database.run("INSERT INTO cases VALUES (NULL, ?, ?, ?, ?)", number, one.name, one.occurrence,
                   one.seconds);
    }
    ++number;
  }
}

Baseline load_baseline(Database& database) {
  Baseline baseline{.probe_seconds = std::strtod(fact(database, "probe_seconds").c_str(), nullptr)};
  database.each("SELECT name, seconds, flaky FROM tests ORDER BY number", [&](Row& row) {
    baseline.tests.push_back({.name = row.getColumn(0).getString(),
                              .seconds = row.getColumn(1).getDouble(),
                              .flaky = row.getColumn(2).getInt() != 0});
  });
  std::size_t number = 0;
  database.each("SELECT test, name, occurrence, seconds FROM cases ORDER BY number", [&](Row& row) {
    Baseline::Entry& test = baseline.tests.at(row.getColumn(0).getInt());
    if (test.cases.empty()) test.first_case = number;
    test.cases.push_back(
        {row.getColumn(1).getString(), row.getColumn(2).getInt(), row.getColumn(3).getDouble()});
    ++number;
  });
  return baseline;
}

}  // namespace

Store::Store(const fs::path& out) : database_(std::make_unique<Database>(store_file(out))) {}

Store::~Store() = default;

void Store::in_one_step(const std::function<void()>& changes) { database_->in_one_step(changes); }

bool Store::scanned(const Settings& settings) const {
  return fact(*database_, "scan_choices") == scan_choices(settings);
}

void Store::save_scan(const Settings& settings, const Inventory& inventory) {
  Database& database = *database_;
  Hasher hasher;
  for (const auto& [path, file] : inventory.files) hasher.add(path).add(file.hash);
  for (const Mutant& mutant : inventory.mutants) hasher.add(hash_of(pack(mutant)));
  const std::string scan = hasher.add(scan_choices(settings)).hash();
  if (fact(database, "scan") == scan) return;

  in_one_step([&] {
    for (const char* sql : {"DELETE FROM files", "DELETE FROM locations", "DELETE FROM mutants"}) {
      database.run(sql);
    }
    for (const auto& [path, file] : inventory.files) {
      database.run("INSERT INTO files VALUES (?, ?, ?)", path, file.hash, Blob{file.content});
    }
    const auto& mutants = inventory.mutants;
    for (auto mutant = mutants.begin(); mutant != mutants.end(); ++mutant) {
      const MutantId& id = mutant->id;
      database.run("INSERT INTO mutants VALUES (?, ?)", to_string(id), Blob{pack(*mutant)});
      const auto next = mutant + 1;
      if (next != mutants.end() && next->id.op == id.op && next->id.file == id.file) continue;
      database.run("INSERT INTO locations VALUES (?, ?, ?)", id.file, id.op, id.location);
    }
    set_fact(database, "scan", scan);
    set_fact(database, "scan_choices", scan_choices(settings));
  });
}

std::vector<LocationCount> Store::locations(const std::string& op) const {
  std::vector<LocationCount> counts;
  database_->each(
      "SELECT file, operator, count FROM locations WHERE ? IN ('', operator) ORDER BY rowid",
      [&](Row& row) {
        counts.push_back({row.getColumn(0).getString(), row.getColumn(1).getString(),
                          row.getColumn(2).getInt()});
      },
      op);
  return counts;
}

std::optional<Mutant> Store::mutant(const MutantId& id) const {
  const std::string bytes =
      database_->text("SELECT mutant FROM mutants WHERE id = ?", to_string(id));
  return bytes.empty() ? std::nullopt : std::optional(unpack_mutant(bytes));
}

ProductFile Store::file(const std::string& path) const {
  ProductFile file;
  database_->each(
      "SELECT content, hash FROM files WHERE path = ?",
      [&](Row& row) { file = {row.getColumn(0).getString(), row.getColumn(1).getString()}; }, path);
  return file;
}

void Store::save_findings(const std::string& world, const Findings& findings, bool append) {
  Database& database = *database_;
  in_one_step([&] {
    if (!append || fact(database, "world") != world) {
      for (const char* sql : {"DELETE FROM findings", "DELETE FROM sources", "DELETE FROM tests",
                              "DELETE FROM cases"}) {
        database.run(sql);
      }
      set_fact(database, "world", world);
      save_baseline(database, findings.baseline);
      database.run("REPLACE INTO worlds VALUES (?)", world);
      database.each(
          "SELECT world FROM worlds ORDER BY rowid DESC LIMIT -1 OFFSET ?",
          [&](Row& row) {
            database.run("DELETE FROM verdicts WHERE world = ?", row.getColumn(0).getString());
          },
          worlds_kept);
      database.run(
          "DELETE FROM worlds WHERE rowid NOT IN (SELECT rowid FROM worlds ORDER BY rowid DESC "
          "LIMIT ?)",
          worlds_kept);
    }
    for (const auto& [path, content] : findings.sources) {
      database.run("INSERT OR IGNORE INTO sources VALUES (?, ?)", path, Blob{content});
    }
    for (const auto& [mutant, verdict, coverage] : findings.mutants) {
      database.run("REPLACE INTO findings VALUES (?, ?, ?, ?, ?, ?, ?)", to_string(mutant.id),
                   Blob{pack(mutant)}, edits_of(mutant), static_cast<int>(coverage.probed),
                   Blob{pack_cases(coverage.reaching)}, Blob{pack_cases(coverage.differing)},
                   coverage.cost);
    }
  });
}

Findings Store::findings() const {
  Database& database = *database_;
  Findings findings;
  database.in_one_step([&] {
    findings.baseline = load_baseline(database);
    database.each("SELECT path, content FROM sources", [&](Row& row) {
      findings.sources[row.getColumn(0).getString()] = row.getColumn(1).getString();
    });
    database.each(
        "SELECT status, reason, failures, complete, rebuilt, seconds, mutant, probed, reaching, "
        "differing, cost FROM findings LEFT JOIN verdicts ON world = ? AND verdicts.edits = "
        "findings.edits",
        [&](Row& row) {
          findings.mutants.push_back(
              {unpack_mutant(row.getColumn(6).getString()),
               verdict_in(row),
               {row.getColumn(7).getInt() != 0, unpack_cases(row.getColumn(8).getString()),
                unpack_cases(row.getColumn(9).getString()), row.getColumn(10).getDouble()}});
        },
        fact(database, "world"));
  });
  std::map<std::string_view, int> numbers;
  for (const OperatorInfo& info : catalogue()) numbers[info.code] = info.number;
  std::ranges::sort(findings.mutants, {}, [&](const Finding& finding) {
    const MutantId& id = finding.mutant.id;
    const auto number = numbers.find(id.op);
    return std::tuple(std::string_view(id.file), number == numbers.end() ? 0 : number->second,
                      id.location, id.attribute);
  });
  return findings;
}

std::string Store::output(const MutantId& id) const {
  return decompress(database_->text(
      "SELECT output FROM findings JOIN verdicts USING (edits) WHERE id = ? AND world = ?",
      to_string(id), fact(*database_, "world")));
}

std::optional<Verdict> Store::verdict(const std::string& world, const Mutant& mutant,
                                      Depth depth) const {
  std::optional<Verdict> found;
  database_->each(
      "SELECT status, reason, failures, complete, rebuilt, seconds FROM verdicts "
      "WHERE world = ? AND edits = ? AND depth >= ?",
      [&](Row& row) { found = verdict_in(row); }, world, edits_of(mutant), static_cast<int>(depth));
  return found;
}

void Store::save_verdict(const std::string& world, const Mutant& mutant, const Verdict& verdict,
                         Depth depth, const std::string& killer, const std::string& output) {
  in_one_step([&] {
    database_->run("REPLACE INTO verdicts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", world,
                   edits_of(mutant), static_cast<int>(depth), static_cast<int>(verdict.status),
                   verdict.reason, Blob{pack_failures(verdict.failures)},
                   static_cast<int>(verdict.complete), static_cast<int>(verdict.rebuilt),
                   verdict.seconds, Blob{compress(output)});
    if (!killer.empty())
      database_->run("REPLACE INTO killers VALUES (?, ?)", mutant.fingerprint, killer);
  });
}

void Store::forget_verdict(const std::string& world, const Mutant& mutant) {
  database_->run("DELETE FROM verdicts WHERE world = ? AND edits = ?", world, edits_of(mutant));
}

std::string Store::old_killer(const Mutant& mutant) const {
  return database_->text("SELECT test FROM killers WHERE fingerprint = ?", mutant.fingerprint);
}

}  // namespace evomut
