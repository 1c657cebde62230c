#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace re2 {
class RE2;
}

namespace evomut {

/// A compiled regular expression that matches bytes, whatever their encoding. Copies share it.
class Pattern {
 public:
  /// In RE2's syntax. Throws Error, naming `origin`, if it is malformed.
  static Pattern re2(const std::string& text, std::string_view origin);

  /// In CMake's, where `.` also takes a newline, `^` and `$` are the ends of the whole text, braces
  /// are plain, and a backslash only quotes. Throws Error, naming `origin`, if it is malformed.
  static Pattern cmake(const std::string& text, std::string_view origin);

  /// As it was written.
  const std::string& text() const { return text_; }

  bool found_in(std::string_view bytes) const;

  /// The first group of the first match, or all the bytes if the pattern has no group.
  std::optional<std::string_view> capture(std::string_view bytes) const;

 private:
  Pattern(std::string text, const std::string& expression, std::string_view origin);

  std::string text_;
  std::shared_ptr<const re2::RE2> compiled_;
};

}  // namespace evomut
