// Takes any bytes through the pipeline that users run. Only `Failure` may end that, and the syntax
// tree must print as the bytes that it came from.

#include <cstdlib>

#include "base/failure.hpp"
#include "driver/outputs.hpp"
#include "emit/go/go_dialects.hpp"
#include "ide/snapshot.hpp"
#include "source/render.hpp"

namespace anoa {
namespace {

/// The input's size chooses what a command line would.
Request request_for(std::size_t choice) {
  constexpr std::size_t kMostStates = 2000;
  Request request{.limits = {.states = kMostStates}};
  request.warnings.apply("everything");
  if (choice % 11 != 0) request.warnings.apply("no-counterexamples");
  Settings& settings = request.settings;
  settings.keeps_tree = true;
  const std::string method(keyword_of(kMethods[choice % std::size(kMethods)]));
  settings.command_line_definitions.push_back(
      parse_definition("lr.type=" + method, Definition::Origin::forced));
  if (choice % 7 == 0) {
    settings.persona = Persona::stand_in;
    settings.language_name = {"go"};
    settings.dialect = &kGoyaccDialect;
    request.lalr_conventions = Conventions::goyacc;
  }
  return request;
}

OutputRequest outputs_for(std::size_t choice) {
  if (choice % 3 != 0) return {};
  return {.reports = true, .graph = "", .xml = "", .json = ""};
}

void generate(const std::string& bytes) {
  const Request request = request_for(bytes.size());
  Compilation compilation("fuzz.y", bytes, request);
  const SourceFile& source = compilation.sources().main();
  if (print_tree(compilation.analysis().tree, source) != bytes) std::abort();
  Snapshot in_editor(FileKind::grammar, "fuzz.y", bytes, request);
  in_editor.index();
  in_editor.formatted();
  make_outputs(compilation, outputs_for(bytes.size()));
  render(compilation.sources(), compilation.diagnostics(), {});
  apply_fix_its(source, bytes, fix_its_of(compilation.diagnostics()));
}

}  // namespace
}  // namespace anoa

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    anoa::generate({data, data + size});
  } catch (const anoa::Failure&) {
    return -1;  // Past a limit, and so of no use in the corpus.
  }
  return 0;
}
