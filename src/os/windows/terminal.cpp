#include "os/terminal.hpp"

#include "os/windows/handle.hpp"

namespace anoa {
namespace {

/// A console takes UTF-16, whatever its code page.
bool write_to_stream(DWORD stream, std::string_view text) {
  HANDLE handle = GetStdHandle(stream);
  DWORD unused = 0;
  if (text.empty() || GetConsoleMode(handle, &unused) == 0) return write_all(handle, text);
  const std::wstring units = wide(text);
  return WriteConsoleW(handle, units.data(), static_cast<DWORD>(units.size()), &unused, nullptr) !=
         0;
}

}  // namespace

void reserve_standard_descriptors() {}  // A new handle never becomes a standard one.

std::string read_some_input() {
  return read_some(GetStdHandle(STD_INPUT_HANDLE), "standard input");
}

void print(std::string_view text) {
  if (!write_to_stream(STD_OUTPUT_HANDLE, text)) fail_to("write", "standard output");
}

void print_error(std::string_view text) { write_to_stream(STD_ERROR_HANDLE, text); }

bool errors_go_to_terminal() {
  HANDLE handle = GetStdHandle(STD_ERROR_HANDLE);
  DWORD mode = 0;
  return GetConsoleMode(handle, &mode) != 0 &&
         SetConsoleMode(handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

}  // namespace anoa
