#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace evomut {

namespace fs = std::filesystem;

/// The file's bytes. Throws Error, naming the file.
std::string read_file(const fs::path& path);

/// The same, but "-" stands for stdin.
std::string read_input(const std::string& name);

/// Replaces the file in one step, so that no reader and no crash sees half of it. Creates missing
/// folders and keeps the permissions of the file that it replaces. Throws Error, naming the file.
void write_file(const fs::path& path, std::string_view content);

/// The same for content that is too large to hold: `produce` hands it over piece by piece.
using Sink = std::function<void(std::string_view)>;
void stream_file(const fs::path& path, const std::function<void(const Sink&)>& produce);

/// Adds to the end of a file. Throws Error, naming it.
void append_file(const fs::path& path, std::string_view content);

/// A program that is installed beside this one, such as "evomut".
fs::path sibling_program(std::string_view name);

/// A program that only evomut calls, such as "evomut-scan".
fs::path helper_program(std::string_view name);

}  // namespace evomut
