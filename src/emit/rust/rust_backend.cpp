#include "emit/rust/rust_backend.hpp"

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "emit/built_in_scanner.hpp"
#include "emit/error_examples.hpp"
#include "emit/mending.hpp"
#include "emit/openers.hpp"
#include "emit/rust/rust_actions.hpp"
#include "emit/rust/rust_matcher.hpp"
#include "emit/symbol_names.hpp"
#include "emit/user_code.hpp"

namespace anoa {
namespace {

constexpr TableStyle kRustTables{{"u8", "u16", "u32"}, "        "};

void bind_rust_scanner(const Job& job, Bindings& bindings) {
  bind_scanner_options(job, bindings);
  if (!job.spec.lexicon) return;
  const Lexicon& lexicon = *job.spec.lexicon;
  bind_rust_matcher(lexicon.dfa, kRustTables, bindings);
  bindings.loop(
      "token_rules", lexicon.rules.size(), [&job, &lexicon](std::size_t round, Bindings& to) {
        bind_token_rule(job, Goal(round), to);
        to.flag("token.action", needs_token_function(job.spec, lexicon.rules[Goal(round)]));
      });
}

void bind_rust_texts(const Spec& spec, Bindings& bindings) {
  bindings.writer("names", [&spec](Output& out) {
    for (const Symbol symbol : spec.grammar.symbols())
      out << kRustTables.indent << ascii_literal(plain_name(spec, symbol)) << ",\n";
  });
  bindings.writer("spellings", [&spec](Output& out) {
    for (const auto& [text, token] : tokens_by_text(spec)) {
      if (valid_utf8(text) != text) continue;
      out << sformat("{}({}, {}, {}),\n", kRustTables.indent, ascii_literal(text), token.index(),
                     spec.info(token).type.empty());
    }
  });
  bindings.writer("prologues", [&spec](Output& out) {
    for (const Span span : prologues_of(spec.code)) out << spec.sources->text(span) << '\n';
  });
  bindings.writer("epilogue", [&spec](Output& out) {
    if (spec.code.epilogue) out << spec.sources->text(*spec.code.epilogue) << '\n';
  });
}

}  // namespace

std::vector<OutputFile> emit_rust(const Job& job, Diagnostics& diagnostics) {
  const Variables& variables = job.settings().variables;
  const RustValues values(job.spec);
  check_rust_values(job.spec, diagnostics);
  if (job.options().names_openers && !job.spec.lexicon)
    diagnostics.error({}, "in Rust, parse.error.opener needs patterns, since only they give lines");
  Bindings bindings;
  bindings.text("version", ANOA_VERSION);
  bindings.text("failure_type", variables["api.error.type"]);
  bindings.flag("locations", job.options().has_locations);
  bindings.flag("terse", job.options().given_messages == Options::Messages::simple);
  bindings.flag("errors.exact", job.options().messages() == Options::Messages::exact);
  bind_tables(job, kRustTables, bindings);
  bind_rows_apart(job.packed, kRustTables, bindings);
  bind_expectations(job, kRustTables, ascii_literal, bindings);
  bind_openers(job, kRustTables, bindings);
  bind_mending(job, kRustTables, ascii_literal, bindings);
  bind_error_examples(job, ascii_literal, bindings, diagnostics);
  bind_parameters("parse", job.spec.code.parse_parameters, bindings);
  bind_rust_texts(job.spec, bindings);
  bind_rust_scanner(job, bindings);
  values.bind(bindings, diagnostics);
  bindings.writer("actions", [&](Output& out) { write_rust_actions(job, values, out); });
  Output out(job.names.parser, job.sources());
  render_skeleton("rust/file.rs", bindings, out);
  return {std::move(out).finish()};
}

}  // namespace anoa
