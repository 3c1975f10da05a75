// Environment variables, and the path of the running program.
#pragma once

#include <optional>
#include <string>

namespace anoa {

std::optional<std::string> environment_variable(const char* name);
void set_environment_variable(const char* name, const std::string& value);

/// The path of the running program, with no links in it. Throws `Failure`.
std::string own_program();

}  // namespace anoa
