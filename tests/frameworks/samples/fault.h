#pragma once

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>

/// Stands in for a mutant. The variable of this name makes the call fail, crash or exit.
inline bool sound(const char* name) {
  std::printf("output without a newline");
  const char* fault = std::getenv(name);
  if (fault == nullptr) return true;
  if (std::strcmp(fault, "crash") == 0) std::raise(SIGSEGV);
  if (std::strcmp(fault, "exit") == 0) std::exit(1);
  return false;
}
