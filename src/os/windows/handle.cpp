#include "os/windows/handle.hpp"

#include <algorithm>
#include <system_error>

#include "base/failure.hpp"
#include "base/text.hpp"

namespace anoa {
namespace {

constexpr DWORD kBlockSize = 1 << 16;

}  // namespace

std::wstring wide(std::string_view text) {
  std::wstring units(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  units.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, units.data(), size));
  return units;
}

std::string narrow(std::wstring_view text) {
  std::string bytes(3 * text.size(), '\0');
  const int size = static_cast<int>(text.size());
  bytes.resize(
      WideCharToMultiByte(CP_UTF8, 0, text.data(), size, bytes.data(), 3 * size, nullptr, nullptr));
  return bytes;
}

std::string read_some(HANDLE from, std::string_view name) {
  std::string bytes(kBlockSize, '\0');
  DWORD count = 0;
  if (ReadFile(from, bytes.data(), kBlockSize, &count, nullptr) == 0 &&
      GetLastError() != ERROR_BROKEN_PIPE)
    fail_to("read", name);
  bytes.resize(count);
  return bytes;
}

bool write_all(HANDLE to, std::string_view text) {
  for (DWORD count = 0; !text.empty(); text.remove_prefix(count)) {
    if (WriteFile(to, text.data(),
                  static_cast<DWORD>(std::min<std::size_t>(text.size(), kBlockSize)), &count,
                  nullptr) == 0)
      return false;
  }
  return true;
}

std::string last_error() {
  return std::string(trim(std::system_category().message(static_cast<int>(GetLastError()))));
}

void fail_to(std::string_view verb, std::string_view path) {
  const std::string cause = last_error();
  throw Failure(sformat("cannot {} {}: {}", verb, path, cause));
}

}  // namespace anoa
