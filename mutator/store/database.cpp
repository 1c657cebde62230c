#include "mutator/store/database.h"

#include <fmt/core.h>
#include <sqlite3.h>

#include "common/error.h"

namespace evomut {
namespace {

/// Raise it with any change to the tables or to how a column is packed, and migrate older stores.
constexpr int format_version = 1;
constexpr int lock_wait_ms = 600'000;

constexpr const char* tables = R"(
CREATE TABLE IF NOT EXISTS facts (name TEXT PRIMARY KEY, value) WITHOUT ROWID;

CREATE TABLE IF NOT EXISTS files (path TEXT PRIMARY KEY, hash TEXT, content BLOB);
CREATE TABLE IF NOT EXISTS locations (file TEXT, operator TEXT, count INTEGER);
CREATE TABLE IF NOT EXISTS mutants (id TEXT PRIMARY KEY, mutant BLOB);

CREATE TABLE IF NOT EXISTS worlds (world TEXT UNIQUE);
CREATE TABLE IF NOT EXISTS verdicts (
  world TEXT, edits TEXT, depth INTEGER, status INTEGER, reason TEXT, failures BLOB,
  complete INTEGER, rebuilt INTEGER, seconds REAL, output BLOB, PRIMARY KEY (world, edits));
CREATE TABLE IF NOT EXISTS killers (fingerprint TEXT PRIMARY KEY, test TEXT) WITHOUT ROWID;

CREATE TABLE IF NOT EXISTS tests (number INTEGER PRIMARY KEY, name TEXT, seconds REAL, flaky INTEGER);
CREATE TABLE IF NOT EXISTS cases (
  number INTEGER PRIMARY KEY, test INTEGER, name TEXT, occurrence INTEGER, seconds REAL);
CREATE TABLE IF NOT EXISTS sources (path TEXT PRIMARY KEY, content BLOB);
CREATE TABLE IF NOT EXISTS findings (
  id TEXT PRIMARY KEY, mutant BLOB, edits TEXT, probed INTEGER, reaching BLOB, differing BLOB,
  cost REAL);
)";

}  // namespace

Database::Database(fs::path file) : file_(std::move(file)) {
  fs::create_directories(file_.parent_path());
  guarded([&] {
    connection_ = std::make_unique<SQLite::Database>(
        file_.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, lock_wait_ms);
    const int version = connection_->execAndGet("PRAGMA user_version").getInt();
    if (version > format_version) {
      throw Error(Exit::failure,
                  fmt::format("the store {} is from a newer evomut (format {}; this one reads {}): "
                              "upgrade, or choose another folder with --out",
                              file_.string(), version, format_version));
    }
    connection_->exec("PRAGMA synchronous = NORMAL");
    if (version == format_version) return;
    // Changing the journal mode does not wait for other processes; one of them then makes the
    // change.
    connection_->tryExec("PRAGMA journal_mode = WAL");
    in_one_step([&] {
      connection_->exec(tables);
      connection_->exec(fmt::format("PRAGMA user_version = {}", format_version));
    });
  });
}

void Database::in_one_step(const std::function<void()>& changes) {
  if (sqlite3_get_autocommit(connection_->getHandle()) == 0) return changes();
  guarded([&] {
    SQLite::Transaction transaction(*connection_, SQLite::TransactionBehavior::IMMEDIATE);
    changes();
    transaction.commit();
  });
}

SQLite::Statement& Database::prepared(const char* sql) {
  SQLite::Statement& statement = statements_.try_emplace(sql, *connection_, sql).first->second;
  statement.tryReset();
  return statement;
}

void Database::guarded(const std::function<void()>& action) const {
  try {
    action();
  } catch (const SQLite::Exception& error) {
    const int code = error.getErrorCode() & 0xff;
    const bool damaged = code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR;
    throw Error(
        Exit::failure,
        fmt::format(damaged ? fmt::runtime("the store {} is damaged ({}): move it away, and "
                                           "the next run makes a new one")
                            : fmt::runtime("cannot use the store {} ({}): check that its disk "
                                           "has room and may be written, then run the same "
                                           "command again"),
                    file_.string(), error.what()));
  }
}

}  // namespace evomut
