#include "driver/scanner.hpp"

#include "base/failure.hpp"
#include "base/text.hpp"
#include "emit/c_family/c_syntax.hpp"
#include "emit/flex/flex_backend.hpp"
#include "lex/read_lex_file.hpp"
#include "report/scanner_report.hpp"

namespace anoa {
namespace {

/// One file whose lines keep the names and numbers that they have in the inputs.
SourceFile& join_inputs(std::vector<ScannerInput> inputs, SourceSet& sources) {
  std::string text;
  std::vector<std::size_t> starts;
  for (ScannerInput& input : inputs) {
    if (const std::optional<std::string> cause = why_not_plain_text(input.bytes)) {
      throw Failure(sformat("{}: {}", input.name, *cause));
    }
    if (!text.empty() && !text.ends_with('\n')) text += '\n';
    starts.push_back(text.size());
    text += SourceFile(input.name, std::move(input.bytes)).text();
  }
  SourceFile& source = sources.add(inputs[0].name, std::move(text));
  for (std::size_t i = 1; i < inputs.size(); ++i) {
    source.renumber_from(std::min<std::size_t>(starts[i], source.text().size()), inputs[i].name, 1);
  }
  return source;
}

void add_reports(const FlexJob& job, ScannerResult& result) {
  const auto& [sources, file, needs, machine] = job;
  const LexSettings& settings = file.settings;
  if (settings.reports_backing_up) {
    result.files.push_back({settings.backup_path, backup_report(sources, file, machine)});
  }
  if (settings.reports_states) result.remarks += states_report(sources, file, machine);
  if (settings.reports_performance)
    result.remarks += performance_report(sources, file, needs, machine);
  if (settings.reports_sizes) result.remarks += sizes_report(file, machine);
}

}  // namespace

ScannerResult generate_scanner(std::vector<ScannerInput> inputs, LexSettings settings) {
  ScannerResult result;
  SourceFile& source = join_inputs(std::move(inputs), result.sources);
  const LexFile file = read_lex_file(source, std::move(settings), kCCode, result.diagnostics);
  if (result.diagnostics.has_errors()) return result;
  const CodeNeeds needs = needs_of_code(file, source, kCCode);
  const std::optional<LexMachine> machine =
      build_lex_machine(file, needs.rejects, result.diagnostics);
  if (!machine) return result;

  const FlexJob job{result.sources, file, needs, *machine};
  result.files = emit_flex_scanner(job);
  if (file.settings.to_standard_output) {
    result.standard_output = std::move(result.files[0].text);
    result.files.erase(result.files.begin());
  }
  add_reports(job, result);
  return result;
}

}  // namespace anoa
