// Generating with Bison's command line, under the names anoa, bison and yacc.

#include "base/output_file.hpp"
#include "cli/personas/about.hpp"
#include "cli/personas/bison_options.hpp"
#include "cli/program.hpp"
#include "os/installation.hpp"
#include "os/terminal.hpp"

namespace anoa {

int generate(Arguments arguments, Persona persona, bool as_yacc) {
  using Query = GenerateOptions::Query;
  GenerateOptions options{default_grammar_options(persona)};
  if (as_yacc) emulate_yacc(options.grammar);
  const std::vector<OptionGroup> groups = generate_option_groups(options);
  const std::vector<std::string> operands = parse_command_line(arguments, groups);
  switch (options.query) {
    case Query::help: print(help_text(base_name(arguments[0]), persona, groups)); return 0;
    case Query::version: print(version_text(persona)); return 0;
    case Query::locale_folder: print(locale_folder() + "\n"); return 0;
    case Query::data_folder: print(data_folder() + "\n"); return 0;
    case Query::none: break;
  }
  return generate_from(sole_operand(operands, "grammar file"), options);
}

}  // namespace anoa
