#include "os/environment.hpp"

#include "os/windows/handle.hpp"
// It needs windows.h first.
#include <shellapi.h>

namespace anoa {
namespace {

constexpr DWORD kLongestValue = 32768;

}  // namespace

/// Those that `main` gets have lost what the code page cannot hold.
std::vector<std::string> program_arguments(int count, char** /*arguments*/) {
  wchar_t** words = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int at = 0; words != nullptr && at < count; ++at) arguments.push_back(narrow(words[at]));
  LocalFree(static_cast<void*>(words));
  return arguments;
}

std::optional<std::string> environment_variable(const char* name) {
  std::wstring value(kLongestValue, L'\0');
  value.resize(GetEnvironmentVariableW(wide(name).c_str(), value.data(), kLongestValue));
  return value.empty() ? std::nullopt : std::optional(narrow(value));
}

void set_environment_variable(const char* name, const std::string& value) {
  SetEnvironmentVariableW(wide(name).c_str(), wide(value).c_str());
}

std::string own_program() {
  std::wstring path(kLongestValue, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), kLongestValue));
  return narrow(path);
}

}  // namespace anoa
