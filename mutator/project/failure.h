#pragma once

#include <string>

#include "common/files.h"

// Tells why a build or a test of the unmutated project has failed.
namespace evomut {

/// Whether a build's output says that the disk is full.
bool blames_full_disk(const std::string& output);

/// Throws Error for an unmutated project that fails at `step`, with the end of what it printed.
[[noreturn]] void throw_build_error(const std::string& step, const std::string& output,
                                    const std::string& remedy);

/// Throws Error if the disk of this folder is full, since then no failure can be trusted.
void check_disk_space(const fs::path& folder);

/// The last lines of a text.
std::string last_lines(const std::string& text, std::size_t count);

}  // namespace evomut
