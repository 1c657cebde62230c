#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace evomut {

namespace fs = std::filesystem;

/// The file's bytes. Throws Error, naming the file.
std::string read_file(const fs::path& path);

/// Replaces the file in one step, so that no reader and no crash sees half of it. Creates missing
/// folders and keeps the permissions of the file that it replaces. Throws Error, naming the file.
void write_file(const fs::path& path, std::string_view content);

/// A program that is installed beside this one, such as "evomut".
fs::path sibling_program(std::string_view name);

/// A program that only evomut calls, such as "evomut-scan".
fs::path helper_program(std::string_view name);

}  // namespace evomut
