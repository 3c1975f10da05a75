#include "driver/outputs.hpp"

#include "driver/table_checks.hpp"
#include "report/dot_report.hpp"
#include "report/explanation_report.hpp"
#include "report/html_report.hpp"
#include "report/json.hpp"
#include "report/table_json.hpp"
#include "report/verdict_report.hpp"
#include "report/xml_report.hpp"

namespace anoa {
namespace {

std::vector<OutputFile> make_reports(Compilation& compilation, const FileNames& names,
                                     const OutputRequest& request) {
  const Spec& spec = compilation.spec();
  const Table& table = compilation.table();
  std::vector<OutputFile> files;
  const auto add = [&](const std::string& given, std::string_view extension, std::string text) {
    files.push_back({given.empty() ? names.stem + std::string(extension) : given, std::move(text)});
  };
  if (request.reports || spec.settings.verbose) {
    std::string text = text_report(spec, table, request.report_parts);
    if (request.report_parts.counterexamples && !compilation.explanations().empty()) {
      text +=
          "\n\nCounterexamples\n\n" + explanations_text(spec, table, compilation.explanations());
    }
    add(request.report_file, ".output", std::move(text));
  }
  if (request.graph) add(*request.graph, ".gv", dot_report(table, request.report_parts));
  if (request.xml) add(*request.xml, ".xml", xml_report(spec, table, names.shown));
  if (!request.json && !request.html) return files;
  const std::string json = table_json(spec, table, compilation.table_options(), names.shown);
  if (request.json) add(*request.json, ".json", json);
  if (request.html) {
    add(*request.html, ".html",
        html_report(spec, json, explanations_json(spec, table, compilation.explanations())));
  }
  return files;
}

void require_proof(Compilation& compilation) {
  const Verdict& verdict = compilation.verdict();
  if (verdict.holds()) return;
  const Method method = compilation.table_options().method;
  compilation.diagnostics().refuse({}, "the table fails --verify").details =
      verdict_findings(compilation.spec(), verdict, method) +
      verdict_summary(compilation.table(), verdict, method);
}

}  // namespace

Outputs make_outputs(Compilation& compilation, const OutputRequest& request) {
  if (!compilation.has_spec()) return {};
  check_table(compilation);
  if (request.syntax_only) return {};

  const Spec& spec = compilation.spec();
  Diagnostics& diagnostics = compilation.diagnostics();
  compilation.monitor().begin_phase("reports");
  const FileNames names =
      name_files(compilation.sources().main().name(), spec.settings, request.path_map);
  Outputs outputs{.reports = make_reports(compilation, names, request)};
  if (request.verifies && !diagnostics.failed()) require_proof(compilation);
  if (diagnostics.failed()) return outputs;

  const Job job{spec, compilation.packed(), names};
  compilation.monitor().begin_phase("code");
  outputs.code = language_of(*spec.settings.target).emit(job, diagnostics);
  if (diagnostics.failed()) outputs.code.clear();
  return outputs;
}

}  // namespace anoa
