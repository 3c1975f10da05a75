#include "os/environment.hpp"

#include <cstdlib>
#include <filesystem>

#include "base/failure.hpp"
#include "base/text.hpp"

namespace anoa {

std::optional<std::string> environment_variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? std::nullopt : std::optional<std::string>(value);
}

void set_environment_variable(const char* name, const std::string& value) {
  setenv(name, value.c_str(), 1);
}

std::string own_program() {
  std::error_code failure;
  const std::filesystem::path program = std::filesystem::canonical("/proc/self/exe", failure);
  if (failure) throw Failure(sformat("cannot find anoa's own folder: {}", failure.message()));
  return program;
}

}  // namespace anoa
