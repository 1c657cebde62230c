#pragma once

#include "common/files.h"

// The folder that holds every project's workspace.
namespace evomut {

/// Creates it if need be. Throws Error if the variables that describe it are wrong.
fs::path cache_folder();

/// Notes the size of our own workspace, and removes the least recently used others until the cache
/// fits.
void trim_cache(const fs::path& own);

/// Makes a folder with a tag that keeps it out of backups, and out of the copy of any project that
/// holds it.
void create_tagged(const fs::path& folder);

}  // namespace evomut
