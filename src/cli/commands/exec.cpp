#include "base/failure.hpp"
#include "base/text.hpp"
#include "cli/program.hpp"
#include "cli/subcommand.hpp"
#include "os/environment.hpp"
#include "os/installation.hpp"
#include "os/process.hpp"
#include "os/terminal.hpp"

namespace anoa {
namespace {

void append_to_path(const char* variable, const std::string& folder) {
  std::string folders = environment_variable(variable).value_or("");
  if (!folders.empty())
    folders += kPathSeparator;  // An empty entry would stand for the working folder.
  set_environment_variable(variable, folders + folder);
}

}  // namespace

int exec_with_links(Arguments arguments) {
  // Only the first argument can be ours; the others are the command's.
  const std::size_t own = arguments.size() > 1 && arguments[1][0] == '-' ? 2 : 1;
  if (!parse_subcommand(
          arguments.first(own),
          {"exec [--] COMMAND...",
           "Run the command with anoa's links bison, yacc, goyacc, flex, lex and flex++ first on\n"
           "PATH. The libraries -ly, -lfl and -ll come last on LIBRARY_PATH, and <FlexLexer.h> "
           "last\non CPLUS_INCLUDE_PATH. The exit status is the command's, or 127 if it is not "
           "found and\n126 if it cannot be run."},
          {{"Options", {}}})) {
    return 0;
  }
  const Arguments command = arguments.subspan(own);
  if (command.empty()) throw UsageError("no command is named");
  const std::string folder = links_folder();
  if (folder.find(kPathSeparator) != std::string::npos) {
    throw Failure(
        sformat("{} cannot be put on PATH, since it holds a '{}'", folder, kPathSeparator));
  }
  set_environment_variable(
      "PATH", folder + kPathSeparator + environment_variable("PATH").value_or("/bin:/usr/bin"));
  append_to_path("LIBRARY_PATH", library_folder());
  append_to_path("CPLUS_INCLUDE_PATH", data_folder() + "/include");
  const CannotRun failure = replace_process(command);
  print_error(sformat("anoa: error: cannot run {}: {}\n", command[0], failure.reason));
  return failure.is_missing ? 127 : 126;
}

}  // namespace anoa
