// All reading and writing of files.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "base/output_file.hpp"

namespace anoa {

/// "-" is standard input. Throws `Failure`, also past `limit` bytes.
std::string read_file(const std::string& path, std::size_t limit);

/// Writes all of the files or, after a failure, none; see `Transaction`. The first is no older than
/// the others. Devices and pipes are written directly.
void write_files(std::span<const OutputFile> files);

/// Replaces the file's text by what `edit` makes of it. The old text goes to `backup`, which gets
/// the file's permissions.
void edit_file(const std::string& path, const std::string& backup,
               const std::function<std::string(std::string_view)>& edit);

/// Whether the two paths name one regular file, be it there yet or not.
bool same_file(const std::string& first, const std::string& second);

/// The names of the regular files in a folder, sorted. None if it cannot be read.
std::vector<std::string> files_in(const std::string& folder);

/// Makes the folder and its parents if it can. A failure shows when a file is written there.
void make_folders(const std::string& path);

}  // namespace anoa
