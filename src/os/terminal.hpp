// The standard streams.
#pragma once

#include <string>
#include <string_view>

namespace anoa {

/// If standard input, output or error is closed, keeps files and pipes from taking its number.
void reserve_standard_descriptors();

/// Waits for standard input, and returns what it has by then. Empty at its end.
std::string read_some_input();

/// Throws `Failure` if the text cannot be written.
void print(std::string_view text);
void print_error(std::string_view text);

bool errors_go_to_terminal();

}  // namespace anoa
