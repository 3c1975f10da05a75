// Standard output and standard error.
#pragma once

#include <string_view>

namespace anoa {

/// If standard input, output or error is closed, keeps files and pipes from taking its number.
void reserve_standard_descriptors();

/// Throws `Failure` if the text cannot be written.
void print(std::string_view text);
void print_error(std::string_view text);

bool errors_go_to_terminal();

}  // namespace anoa
