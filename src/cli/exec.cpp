#include <cstring>

#include <unistd.h>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/installation.hpp"
#include "cli/subcommand.hpp"

namespace anoa {

int exec_with_links(Arguments arguments) {
  // Only the first argument can be ours; the others are the command's.
  const std::size_t own = arguments.size() > 1 && arguments[1][0] == '-' ? 2 : 1;
  if (!parse_subcommand(
          arguments.first(own),
          {"exec [--] COMMAND...",
           "Run the command with anoa's links bison, yacc and goyacc first on PATH, and with the\n"
           "yacc library (-ly) last on LIBRARY_PATH. The exit status is the command's, or 127 if "
           "it is\n"
           "not found and 126 if it cannot be run."},
          {{"Options", {}}})) {
    return 0;
  }
  std::vector<char*> command(arguments.begin() + static_cast<std::ptrdiff_t>(own), arguments.end());
  if (command.empty()) throw UsageError("no command is named");
  const std::string folder = links_folder();
  if (folder.find(':') != std::string::npos) {
    throw Failure(sformat("{} cannot be put on PATH, since it holds a ':'", folder));
  }
  const char* path = std::getenv("PATH");
  setenv("PATH", sformat("{}:{}", folder, path == nullptr ? "/bin:/usr/bin" : path).c_str(), 1);
  std::string libraries = library_folder();
  // An empty entry would stand for the working folder.
  if (const char* given = std::getenv("LIBRARY_PATH"); given != nullptr && *given != '\0') {
    libraries = sformat("{}:{}", given, libraries);
  }
  setenv("LIBRARY_PATH", libraries.c_str(), 1);
  command.push_back(nullptr);
  execvp(command[0], command.data());
  const int cause = errno;
  print_error(sformat("anoa: error: cannot run {}: {}\n", command[0], std::strerror(cause)));
  return cause == ENOENT ? 127 : 126;
}

}  // namespace anoa
