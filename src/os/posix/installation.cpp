#include "os/installation.hpp"

#include <filesystem>

#include "base/failure.hpp"
#include "base/monitor.hpp"
#include "base/text.hpp"
#include "os/environment.hpp"

namespace anoa {
namespace {

std::filesystem::path beside_program(const char* path) {
  return (std::filesystem::path(own_program()).parent_path() / path).lexically_normal();
}

/// Both paths start from the program's folder.
std::filesystem::path own_folder(const char* when_built, const char* when_installed) {
  std::error_code failure;
  const bool built =
      std::filesystem::equivalent(beside_program("libexec/anoa/bison"), own_program(), failure);
  return beside_program(built ? when_built : when_installed) / "anoa";
}

}  // namespace

std::string links_folder() {
  std::filesystem::path folder = own_folder("libexec", ANOA_LIBEXECDIR);
  std::error_code failure;
  if (std::filesystem::equivalent(folder / "bison", own_program(), failure)) return folder;
  throw Failure(sformat("{} has no links to this program; install anoa with 'cmake --install'",
                        folder.string()));
}

std::string data_folder() { return own_folder("share", ANOA_DATADIR); }

std::string library_folder() { return own_folder("lib", ANOA_LIBDIR); }

std::string locale_folder() {
  std::filesystem::path folder = beside_program(ANOA_LOCALEDIR);
  std::error_code failure;
  for (const auto& language : std::filesystem::directory_iterator(folder, failure)) {
    if (exists(language.path() / "LC_MESSAGES/bison-runtime.mo", failure)) return folder;
  }
  return "/usr/share/locale";
}

}  // namespace anoa
