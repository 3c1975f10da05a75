#include "cli/subcommand.hpp"

#include "base/text.hpp"
#include "cli/files.hpp"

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

const Spec& require_spec(GrammarRun& run) {
  const Spec* spec = run.read_spec();
  run.flush();
  if (spec == nullptr || run.diagnostics().failed()) throw BadGrammar();
  return *spec;
}

}  // namespace anoa
