#include <cstring>
#include <filesystem>

#include <unistd.h>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/subcommand.hpp"

namespace anoa {
namespace {

/// In an installation, or else in the build folder.
std::string folder_of_links() {
  std::error_code failure;
  const std::filesystem::path own = std::filesystem::canonical("/proc/self/exe", failure);
  if (failure) throw Failure(sformat("cannot find anoa's own folder: {}", failure.message()));
  const auto beside = [&](const char* path) {
    return (own.parent_path() / path).lexically_normal();
  };
  for (const char* path : {"libexec/anoa", ANOA_LINKS_FROM_PROGRAM}) {
    if (std::filesystem::equivalent(beside(path) / "bison", own, failure)) return beside(path);
  }
  throw Failure(sformat("{} has no links to this program; install anoa with 'cmake --install'",
                        beside(ANOA_LINKS_FROM_PROGRAM).string()));
}

}  // namespace

int exec_with_links(Arguments arguments) {
  // Only the first argument can be ours; the others are the command's.
  const std::size_t own = arguments.size() > 1 && arguments[1][0] == '-' ? 2 : 1;
  if (!parse_subcommand(
          arguments.first(own),
          {"exec [--] COMMAND...",
           "Run the command with anoa's links bison, yacc and goyacc first on PATH. The exit "
           "status\n"
           "is the command's, or 127 if it is not found and 126 if it cannot be run."},
          {{"Options", {}}})) {
    return 0;
  }
  std::vector<char*> command(arguments.begin() + static_cast<std::ptrdiff_t>(own), arguments.end());
  if (command.empty()) throw UsageError("no command is named");
  const std::string folder = folder_of_links();
  if (folder.find(':') != std::string::npos) {
    throw Failure(sformat("{} cannot be put on PATH, since it holds a ':'", folder));
  }
  const char* path = std::getenv("PATH");
  setenv("PATH", sformat("{}:{}", folder, path == nullptr ? "/bin:/usr/bin" : path).c_str(), 1);
  command.push_back(nullptr);
  execvp(command[0], command.data());
  const int cause = errno;
  print_error(sformat("anoa: error: cannot run {}: {}\n", command[0], std::strerror(cause)));
  return cause == ENOENT ? 127 : 126;
}

}  // namespace anoa
