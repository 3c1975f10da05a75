// The pipeline, from a grammar file to its parser and reports.

#include "base/text.hpp"
#include "cli/about.hpp"
#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/generate_options.hpp"
#include "cli/grammar_run.hpp"
#include "cli/installation.hpp"
#include "emit/job.hpp"
#include "report/dot_report.hpp"
#include "report/explanation_report.hpp"
#include "report/html_report.hpp"
#include "report/json.hpp"
#include "report/table_json.hpp"
#include "report/table_warnings.hpp"
#include "report/verdict_report.hpp"
#include "report/xml_report.hpp"

namespace anoa {
namespace {

using Query = GenerateOptions::Query;

std::vector<OutputFile> make_reports(const Spec& spec, const Table& table,
                                     const TableOptions& table_options, const FileNames& names,
                                     const GenerateOptions& options) {
  std::vector<OutputFile> files;
  const auto named = [&](const std::string& given, std::string_view extension) {
    return given.empty() ? names.stem + std::string(extension) : given;
  };
  const bool as_text = options.reports || spec.settings.verbose;
  const bool text_explains = as_text && options.report_parts.counterexamples;
  std::vector<Explanation> explanations;
  if (text_explains || options.html) explanations = explain_conflicts(table, table_options);
  if (as_text) {
    std::string text = text_report(spec, table, options.report_parts);
    if (text_explains && !explanations.empty()) {
      text += "\n\nCounterexamples\n\n" + explanations_text(spec, table, explanations);
    }
    files.push_back({named(options.report_file, ".output"), std::move(text)});
  }
  if (options.graph) {
    files.push_back({named(*options.graph, ".gv"), dot_report(table, options.report_parts)});
  }
  if (options.xml) {
    files.push_back({named(*options.xml, ".xml"), xml_report(spec, table, names.shown)});
  }
  if (!options.json && !options.html) return files;
  const std::string json = table_json(spec, table, table_options, names.shown);
  if (options.json) files.push_back({named(*options.json, ".json"), json});
  if (options.html) {
    files.push_back(
        {named(*options.html, ".html"),
         html_report(*spec.source, json, explanations_json(spec, table, explanations))});
  }
  return files;
}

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

void require_proof(const Spec& spec, const Table& table, const PackedTable& packed,
                   const TableOptions& options, Diagnostics& diagnostics) {
  const Verdict verdict = verify_table(spec.grammar, packed, table.parsing(), options.budget);
  if (verdict.holds()) return;
  diagnostics.refuse({}, "the table fails --verify").details =
      verdict_findings(spec, verdict, options.method) +
      verdict_summary(table, verdict, options.method);
}

void write_outputs(GrammarRun& run, const Spec& spec, const GenerateOptions& options) {
  Diagnostics& diagnostics = run.diagnostics();
  const TableOptions table_options = run.table_options(spec);
  const Table table = build_table(spec.grammar, table_options);
  check_table(spec, table, table_options, diagnostics);
  if (options.syntax_only) return;

  run.progress().begin_phase("reports");
  const FileNames names = name_files(run.source().name(), spec.settings, options.path_map);
  std::vector<OutputFile> reports = make_reports(spec, table, table_options, names, options);
  std::vector<OutputFile> files;
  if (!diagnostics.failed()) {
    run.progress().begin_phase("packing");
    const PackedTable packed = pack(table);
    if (options.verifies) require_proof(spec, table, packed, table_options, diagnostics);
    run.progress().begin_phase("code");
    files = emit_parser({spec, packed, names}, diagnostics);
  }
  std::vector<std::string> code_paths;
  code_paths.reserve(files.size());
  for (const OutputFile& file : files) code_paths.push_back(file.path);
  std::ranges::move(reports, std::back_inserter(files));
  drop_clashes(files, run.source().name(), diagnostics);
  if (diagnostics.failed()) {
    std::erase_if(files, [&](const OutputFile& file) {
      return std::ranges::count(code_paths, file.path) > 0;
    });
  }
  run.progress().begin_phase("writing");
  write_files(files);
}

void update_grammar(GrammarRun& run) {
  const std::vector<FixIt> edits = fix_its_of(run.diagnostics());
  if (edits.empty()) return;
  const std::string& path = run.source().name();
  edit_file(path, path + "~",
            [&](std::string_view text) { return apply_fix_its(run.source(), text, edits); });
  run.flush();
  print_error(sformat("{0}: note: made {1}; the old text is in {0}~\n", path,
                      counted(edits.size(), "edit")));
}

}  // namespace

int generate_from(const std::string& grammar_path, const GenerateOptions& options) {
  GrammarRun run(grammar_path, options.grammar);
  if (const Spec* spec = run.read_spec()) write_outputs(run, *spec, options);
  if (options.updates) update_grammar(run);
  return run.diagnostics().failed() ? 1 : 0;
}

int generate(Arguments arguments, Persona persona, bool as_yacc) {
  GenerateOptions options{default_grammar_options(persona)};
  if (as_yacc) emulate_yacc(options.grammar);
  const std::vector<OptionGroup> groups = generate_option_groups(options);
  const std::vector<std::string> operands = parse_command_line(arguments, groups);
  switch (options.query) {
    case Query::help: print(help_text(base_name(arguments[0]), persona, groups)); return 0;
    case Query::version: print(version_text(persona)); return 0;
    case Query::locale_folder: print(locale_folder().string() + "\n"); return 0;
    case Query::data_folder: print(data_folder().string() + "\n"); return 0;
    case Query::none: break;
  }
  return generate_from(sole_operand(operands, "grammar file"), options);
}

}  // namespace anoa
