#include "cli/generate.hpp"

#include "base/text.hpp"
#include "cli/grammar_run.hpp"
#include "os/files.hpp"
#include "os/terminal.hpp"

namespace anoa {
namespace {

/// Bison's status for a `%require` that it cannot meet, which Automake's `missing` looks for.
constexpr int kVersionMismatch = 63;

/// Drops the files that would overwrite the grammar or an earlier one of them.
void drop_clashes(std::vector<OutputFile>& files, const std::string& grammar,
                  Diagnostics& diagnostics) {
  std::vector<std::string> taken;
  std::erase_if(files, [&](const OutputFile& file) {
    if (same_file(file.path, grammar)) {
      diagnostics.error({}, sformat("the output {} would overwrite the grammar", file.path));
      return true;
    }
    const bool clashes =
        std::ranges::any_of(taken, [&](const auto& path) { return same_file(path, file.path); });
    if (clashes) {
      diagnostics.warn(Warning::other, {}, sformat("two outputs are named {}", file.path));
    }
    taken.push_back(file.path);
    return clashes;
  });
}

void write_outputs(Compilation& compilation, Outputs outputs) {
  std::vector<std::string> code_paths;
  std::ranges::transform(outputs.code, std::back_inserter(code_paths), &OutputFile::path);
  std::vector<OutputFile> files = std::move(outputs.code);
  std::ranges::move(outputs.reports, std::back_inserter(files));
  if (files.empty()) return;
  drop_clashes(files, compilation.sources().main().name(), compilation.diagnostics());
  if (compilation.diagnostics().failed()) {
    std::erase_if(files, [&](const OutputFile& file) {
      return std::ranges::count(code_paths, file.path) > 0;
    });
  }
  compilation.monitor().begin_phase("writing");
  write_files(files);
}

void update_grammar(GrammarRun& run) {
  const std::vector<FixIt> edits = fix_its_of(run.compilation().diagnostics());
  if (edits.empty()) return;
  const SourceFile& source = run.compilation().sources().main();
  edit_file(source.name(), source.name() + "~",
            [&](std::string_view text) { return apply_fix_its(source, text, edits); });
  run.flush();
  print_error(sformat("{0}: note: made {1}; the old text is in {0}~\n", source.name(),
                      counted(edits.size(), "edit")));
}

}  // namespace

int generate_from(const std::string& grammar_path, const GenerateOptions& options) {
  GrammarRun run(grammar_path, options.grammar);
  Compilation& compilation = run.compilation();
  if (compilation.analysis().requires_newer_bison) return kVersionMismatch;
  write_outputs(compilation, make_outputs(compilation, options.outputs));
  if (options.updates) update_grammar(run);
  run.finish_process(compilation.diagnostics().failed() ? 1 : 0);
}

}  // namespace anoa
