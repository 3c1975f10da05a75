#include "cli/program.hpp"
#include "cli/subcommand.hpp"
#include "lsp/server.hpp"

namespace anoa {

int language_server(Arguments arguments) {
  GrammarOptions options = default_grammar_options(Persona::anoa);
  const auto operands = parse_subcommand(
      arguments,
      {"lsp [OPTION]...",
       "Serve an editor by the Language Server Protocol, on standard input and output.\n"
       "The options hold for each grammar that the editor opens."},
      {{"Serving", {{0, "stdio", "", "do nothing; some editors pass this", [](const char*) {}}}},
       grammar_option_group(options)});
  if (!operands) return 0;
  if (!operands->empty()) throw UsageError("lsp takes no file; the editor sends them");
  options.request.settings.avoids_nested_quotes = true;
  return serve_editor(options.request);
}

}  // namespace anoa
