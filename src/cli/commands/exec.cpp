#include "base/failure.hpp"
#include "base/text.hpp"
#include "cli/program.hpp"
#include "cli/subcommand.hpp"
#include "os/environment.hpp"
#include "os/installation.hpp"
#include "os/process.hpp"
#include "os/terminal.hpp"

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
  const Arguments command = arguments.subspan(own);
  if (command.empty()) throw UsageError("no command is named");
  const std::string folder = links_folder();
  if (folder.find(':') != std::string::npos) {
    throw Failure(sformat("{} cannot be put on PATH, since it holds a ':'", folder));
  }
  set_environment_variable("PATH",
                           folder + ':' + environment_variable("PATH").value_or("/bin:/usr/bin"));
  std::string libraries = environment_variable("LIBRARY_PATH").value_or("");
  if (!libraries.empty()) libraries += ':';  // An empty entry would stand for the working folder.
  set_environment_variable("LIBRARY_PATH", libraries + library_folder());
  const CannotRun failure = replace_process(command);
  print_error(sformat("anoa: error: cannot run {}: {}\n", command[0], failure.reason));
  return failure.is_missing ? 127 : 126;
}

}  // namespace anoa
