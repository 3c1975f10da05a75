// Arguments, environment variables, and the path of the running program.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace anoa {

#ifdef _WIN32
inline constexpr char kPathSeparator = ';';
#else
inline constexpr char kPathSeparator = ':';
#endif

#ifdef __EMSCRIPTEN__
inline constexpr bool kHasThreadsAndProcesses = false;
#else
inline constexpr bool kHasThreadsAndProcesses = true;
#endif

/// Takes the arguments of `main`, and gives them in UTF-8.
std::vector<std::string> program_arguments(int count, char** arguments);

std::optional<std::string> environment_variable(const char* name);
void set_environment_variable(const char* name, const std::string& value);

/// The path of the running program, with no links in it. Throws `Failure`.
std::string own_program();

}  // namespace anoa
