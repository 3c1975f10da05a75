#include "os/environment.hpp"

#include <cstdlib>
#include <filesystem>

#include <unistd.h>

#include "base/failure.hpp"
#include "base/text.hpp"
#include "os/posix/linux.hpp"

namespace anoa {
namespace {

/// Where POSIX has no call for it, the program is found as the shell has found it.
std::string& way_to_program() {
  static std::string path = "/proc/self/exe";
  return path;
}

}  // namespace

std::vector<std::string> program_arguments(int count, char** arguments) {
#ifndef ANOA_LINUX
  const std::string name = way_to_program() = count > 0 ? arguments[0] : "";
  const std::string folders =
      name.find('/') == std::string::npos ? environment_variable("PATH").value_or("") : "";
  for (const std::string_view folder : split(folders, ':')) {
    way_to_program() = std::filesystem::path(folder) / name;
    if (access(way_to_program().c_str(), X_OK) == 0) break;
  }
#endif
  return {arguments, arguments + count};
}

std::optional<std::string> environment_variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? std::nullopt : std::optional<std::string>(value);
}

void set_environment_variable(const char* name, const std::string& value) {
  setenv(name, value.c_str(), 1);
}

std::string own_program() {
  std::error_code failure;
  const std::filesystem::path program = std::filesystem::canonical(way_to_program(), failure);
  if (failure) throw Failure(sformat("cannot find anoa's own folder: {}", failure.message()));
  return program;
}

}  // namespace anoa
