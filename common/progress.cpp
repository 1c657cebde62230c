#include "common/progress.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <string>

#include "common/error.h"
#include "common/quantity.h"

namespace evomut::progress {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

struct Stage {
  std::string name;  ///< Empty between stages.
  std::size_t total = 0;
  std::size_t done = 0;
  std::string detail;
  Clock::time_point start;
  Clock::time_point shown;
};

std::mutex mutex;
Stage current;
bool silent = false;

bool on_terminal() {
  static const bool answer = [] {
    const char* terminal = std::getenv("TERM");
    return isatty(STDERR_FILENO) != 0 && terminal != nullptr &&
           std::string_view(terminal) != "dumb";
  }();
  return answer;
}

void to_stderr(const std::string& text) { std::fwrite(text.data(), 1, text.size(), stderr); }

std::string describe(const Stage& stage) {
  std::string line = stage.name;
  if (stage.total > 0 || stage.done > 0) line += ": " + std::to_string(stage.done);
  if (stage.total > 0) line += "/" + std::to_string(stage.total);
  if (!stage.detail.empty()) line += ", " + stage.detail;
  const std::chrono::duration<double> spent = Clock::now() - stage.start;
  if (stage.done > 0 && stage.done < stage.total && spent > 1s) {
    const double ratio =
        static_cast<double>(stage.total - stage.done) / static_cast<double>(stage.done);
    line += ", " + format_duration(spent.count() * ratio) + " left";
  }
  return line;
}

void erase_live_line() {
  if (on_terminal() && !current.name.empty()) to_stderr("\r\x1b[K");
}

void draw_live_line() {
  if (!on_terminal() || current.name.empty()) return;
  winsize window{};
  ioctl(STDERR_FILENO, TIOCGWINSZ, &window);
  const std::size_t width = window.ws_col > 0 ? window.ws_col : 80;
  to_stderr("\r" + describe(current).substr(0, width - 1) + "\x1b[K");
}

void show() {
  current.shown = Clock::now();
  draw_live_line();
  if (!on_terminal()) to_stderr(describe(current) + "\n");
}

}  // namespace

void begin(std::string_view stage, std::size_t total) {
  const std::scoped_lock lock(mutex);
  if (silent) return;
  current = {.name = std::string(stage), .total = total, .start = Clock::now()};
  show();
}

void advance(std::size_t count, std::string_view detail) {
  const std::scoped_lock lock(mutex);
  if (current.name.empty()) return;
  current.done += count;
  if (!detail.empty()) current.detail = detail;
  if (Clock::now() - current.shown >= (on_terminal() ? 50ms : 10'000ms)) show();
}

void end() {
  const std::scoped_lock lock(mutex);
  erase_live_line();
  current = {};
}

void note(std::string_view line) {
  const std::scoped_lock lock(mutex);
  erase_live_line();
  to_stderr(std::string(line) + "\n");
  draw_live_line();
}

void print(std::string_view text) {
  const std::scoped_lock lock(mutex);
  erase_live_line();
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw_system_error("write to stdout");
  }
  draw_live_line();
}

void quiet() {
  end();
  const std::scoped_lock lock(mutex);
  silent = true;
}

}  // namespace evomut::progress
