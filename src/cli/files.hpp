// All reading and writing of files.
#pragma once

#include <span>
#include <string>

#include "emit/output.hpp"

namespace anoa {

/// "-" is standard input. Throws `Failure`, also past `limit` bytes.
std::string read_file(const std::string& path, std::size_t limit);

/// Writes each file beside its place, and renames them once all are whole. So a failure or an
/// interrupt leaves the old files as they were. Devices and pipes are written directly.
void write_files(std::span<const OutputFile> files);

/// Whether the two paths name one regular file, be it there yet or not.
bool same_file(const std::string& first, const std::string& second);

void print(std::string_view text);
void print_error(std::string_view text);

}  // namespace anoa
