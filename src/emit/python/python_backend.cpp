#include "emit/python/python_backend.hpp"

#include "base/text.hpp"
#include "emit/error_examples.hpp"
#include "emit/expectations.hpp"
#include "emit/mending.hpp"
#include "emit/openers.hpp"
#include "emit/python/python_actions.hpp"
#include "emit/python/python_code.hpp"
#include "emit/python/python_kinds.hpp"
#include "emit/python/python_scanner.hpp"
#include "emit/symbol_names.hpp"
#include "emit/user_code.hpp"

namespace anoa {
namespace {

constexpr TableStyle kPythonTables{{"int", "int", "int"}, "    "};

void write_terminals(const Job& job, Output& out) {
  for (const Terminal token : job.grammar().terminals()) {
    if (token != kErrorToken && token != kUndefinedToken)
      out << "    " << job.spec.info(token).code << ": " << token.index() << ",\n";
  }
  for (const auto& [text, token] : tokens_by_text(job.spec))
    out << "    " << python_string(text) << ": " << token.index() << ",\n";
}

}  // namespace

std::vector<OutputFile> emit_python(const Job& job, Diagnostics& diagnostics) {
  const Spec& spec = job.spec;
  Bindings bindings;
  bind_tables(job, kPythonTables, bindings);
  bind_rows_apart(job.packed, kPythonTables, bindings);
  bind_expectations(job, kPythonTables, python_string, bindings);
  bind_mending(job, kPythonTables, python_string, bindings);
  bind_openers(job, kPythonTables, bindings);
  bind_error_examples(job, python_string, bindings, diagnostics);
  const auto has_action = [](const RuleInfo& rule) { return rule.action.has_value(); };
  bindings.text("version", ANOA_VERSION);
  bindings.flag("errors.exact", job.options().messages() == Options::Messages::exact);
  bind_python_inserters(job, bindings);
  bindings.flag("locations", job.options().has_locations);
  bindings.flag("terse", job.options().given_messages == Options::Messages::simple);
  bindings.text("builds_tree", std::ranges::any_of(spec.rules, has_action) ? "False" : "True");
  bindings.writer("prologues", [&](Output& out) {
    for (const Span span : prologues_of(spec.code)) {
      const std::string text = reindented(spec.sources->text(span), 0);
      out << text << (text.empty() ? "" : "\n");
    }
  });
  bindings.writer("epilogue", [&](Output& out) {
    if (spec.code.epilogue) out << '\n' << reindented(spec.sources->text(*spec.code.epilogue), 0);
  });
  bind_python_kinds(spec, bindings, diagnostics);
  bindings.writer("terminals", [&](Output& out) { write_terminals(job, out); });
  bindings.writer("names", [&](Output& out) {
    for (const Symbol symbol : job.grammar().symbols()) {
      out << "    " << python_string(plain_name(spec, symbol)) << ",\n";
    }
  });
  bind_python_actions(job, bindings);
  bind_python_scanner(job, kPythonTables, bindings);
  Output out(job.names.parser, job.sources());
  render_skeleton("python/module.py", bindings, out);
  return {std::move(out).finish()};
}

}  // namespace anoa
