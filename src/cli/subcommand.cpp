#include "cli/subcommand.hpp"

#include "base/text.hpp"
#include "os/terminal.hpp"

namespace anoa {

std::optional<std::vector<std::string>> parse_subcommand(Arguments arguments, Usage usage,
                                                         std::vector<OptionGroup> groups) {
  bool helps = false;
  groups.front().options.push_back(
      {'h', "help", "", "print this help", [&](const char*) { helps = true; }});
  std::vector<std::string> operands = parse_command_line(arguments, groups);
  if (!helps) return operands;
  print(sformat("Usage: anoa {}\n{}\n{}", usage.synopsis, usage.description, options_help(groups)));
  return std::nullopt;
}

Compilation& require_spec(GrammarRun& run) {
  Compilation& compilation = run.compilation();
  const bool has_spec = compilation.has_spec();
  run.flush();
  if (!has_spec || compilation.diagnostics().failed()) throw BadGrammar();
  return compilation;
}

}  // namespace anoa
