#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

#include <functional>
#include <map>
#include <memory>
#include <string>

#include "common/files.h"

namespace evomut {

/// Any bytes, as opposed to text.
struct Blob {
  std::string bytes;
};

/// The store's SQLite file, at the present format. Its failures are Errors that name the remedy.
class Database {
 public:
  explicit Database(fs::path file);

  /// Runs a statement, and calls `row` for each row of its result.
  template <class... Values>
  void each(const char* sql, const std::function<void(SQLite::Statement&)>& row,
            const Values&... values) {
    guarded([&] {
      SQLite::Statement& statement = prepared(sql);
      int index = 0;
      (bind(statement, ++index, values), ...);
      while (statement.executeStep()) row(statement);
    });
  }

  template <class... Values>
  void run(const char* sql, const Values&... values) {
    each(sql, [](SQLite::Statement&) {}, values...);
  }

  /// The first column of the last row; empty if there is none.
  template <class... Values>
  std::string text(const char* sql, const Values&... values) {
    std::string found;
    each(sql, [&](SQLite::Statement& row) { found = row.getColumn(0).getString(); }, values...);
    return found;
  }

  void in_one_step(const std::function<void()>& changes);

 private:
  static void bind(SQLite::Statement& statement, int index, const Blob& value) {
    statement.bind(index, static_cast<const void*>(value.bytes.data()),
                   static_cast<int>(value.bytes.size()));
  }
  static void bind(SQLite::Statement& statement, int index, const auto& value) {
    statement.bind(index, value);
  }
  SQLite::Statement& prepared(const char* sql);
  void guarded(const std::function<void()>& action) const;

  fs::path file_;
  std::unique_ptr<SQLite::Database> connection_;
  std::map<const char*, SQLite::Statement> statements_;
};

}  // namespace evomut
