#pragma once

#include <cerrno>
#include <stdexcept>
#include <string>
#include <system_error>

namespace evomut {

/// The exit statuses of all three programs.
enum class Exit {
  done = 0,
  low_score = 1,
  usage = 2,
  baseline = 3,
  failure = 4,
  interrupted = 130
};

/// A failure that the user can act on. The message names the cause and ends with the remedy.
class Error : public std::runtime_error {
 public:
  Error(Exit status, const std::string& message) : std::runtime_error(message), status_(status) {}
  Exit status() const { return status_; }

 private:
  Exit status_;
};

/// Throws "cannot ACTION: reason", from errno.
[[noreturn]] inline void throw_system_error(const std::string& action) {
  throw Error(Exit::failure, "cannot " + action + ": " + std::generic_category().message(errno));
}

}  // namespace evomut
