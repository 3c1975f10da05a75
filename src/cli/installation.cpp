#include "cli/installation.hpp"

#include "base/monitor.hpp"
#include "base/text.hpp"

namespace anoa {
namespace {

std::filesystem::path own_program() {
  std::error_code failure;
  std::filesystem::path program = std::filesystem::canonical("/proc/self/exe", failure);
  if (failure) throw Failure(sformat("cannot find anoa's own folder: {}", failure.message()));
  return program;
}

std::filesystem::path beside_program(const char* path) {
  return (own_program().parent_path() / path).lexically_normal();
}

/// Both paths start from the program's folder.
std::filesystem::path own_folder(const char* when_built, const char* when_installed) {
  std::error_code failure;
  const bool built =
      std::filesystem::equivalent(beside_program("libexec/anoa/bison"), own_program(), failure);
  return beside_program(built ? when_built : when_installed) / "anoa";
}

}  // namespace

std::filesystem::path links_folder() {
  std::filesystem::path folder = own_folder("libexec", ANOA_LIBEXECDIR);
  std::error_code failure;
  if (std::filesystem::equivalent(folder / "bison", own_program(), failure)) return folder;
  throw Failure(sformat("{} has no links to this program; install anoa with 'cmake --install'",
                        folder.string()));
}

std::filesystem::path data_folder() { return own_folder("share", ANOA_DATADIR); }

std::filesystem::path library_folder() { return own_folder("lib", ANOA_LIBDIR); }

std::filesystem::path locale_folder() {
  std::filesystem::path folder = beside_program(ANOA_LOCALEDIR);
  std::error_code failure;
  for (const auto& language : std::filesystem::directory_iterator(folder, failure)) {
    if (exists(language.path() / "LC_MESSAGES/bison-runtime.mo", failure)) return folder;
  }
  return "/usr/share/locale";
}

}  // namespace anoa
