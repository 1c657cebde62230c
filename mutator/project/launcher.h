#pragma once

#include <string>
#include <vector>

/// The launcher stands before every call of the compiler and linker. It takes -Werror away, so that
/// a warning never makes a mutant invalid, and does what these variables ask.
namespace evomut::launcher {

/// A flag such as -g1, to stand in for the project's own. Warnings are then off too.
constexpr const char* debug_variable = "EVOMUT_DEBUG_FLAG";

/// A folder that gets a file for each source compiled: folder and words, each ending in a NUL.
constexpr const char* record_variable = "EVOMUT_RECORD";

/// A folder for the notes below, on one build.
constexpr const char* notes_variable = "EVOMUT_NOTES";

constexpr const char* failed_note = "failed";      ///< Exists if the compiler or linker refused.
constexpr const char* compiled_note = "compiled";  ///< A line for each object that was compiled.

/// Followed by the hash of an object's path: the object is up to date, whatever its times say.
constexpr const char* keep_note = "keep-";

/// Followed by the hash of an object's path: a precompiled header to include before all else.
constexpr const char* header_note = "header-";

/// Links to the launcher, named after compilers, lie in a folder of this name on PATH.
constexpr const char* shims_folder = "evomut-shims";

/// The command, less -Werror, and with `debug_flag` in force unless that is empty.
std::vector<std::string> adjusted(const std::vector<std::string>& words,
                                  const std::string& debug_flag);

}  // namespace evomut::launcher
