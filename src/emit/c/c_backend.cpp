#include "emit/c/c_backend.hpp"

#include "base/text.hpp"
#include "emit/c_family/c_family.hpp"
#include "emit/c_family/c_rules.hpp"
#include "emit/c_family/c_scanner.hpp"
#include "emit/symbol_names.hpp"

namespace anoa {
namespace {

void bind_interface(const Job& job, Bindings& bindings) {
  const Options& options = job.options();
  bindings.flag("pure", options.purity != Options::Purity::impure);
  bindings.flag("fully_pure", options.purity == Options::Purity::full);
  bindings.flag("push", options.interface != Options::Interface::pull);
  bindings.flag("pull", options.interface != Options::Interface::push);
  bindings.text("lac.capacity", options.lac_capacity);
  bindings.flag("lac.traces_memory", options.traces_lac_memory);
}

void bind_start(const Job& job, const CNames& names, Rule rule, Bindings& bindings) {
  const std::span<const Symbol> rhs = job.grammar().rhs(rule);
  const SymbolInfo& start = job.spec.symbols[rhs[1]];
  const bool has_value = !start.type.empty() && names.value_kind() == ValueKind::typed_union;
  bindings.text("start",
                has_identifier(start) ? std::string(start.identifier) : names.member(rhs[1]));
  bindings.number("start.token", job.spec.symbols[rhs[0]].code);
  bindings.text("start.type", has_value ? start.type : "");
  bindings.text("start.member", names.member(rhs[1]));
  bindings.flag("start.is_first", rule == Rule(0));
}

void spell_reference(Output& out, const Reference& reference, int depth, const CNames& names) {
  const int offset = reference.position - depth;
  if (reference.local != 0) {
    const std::string local = local_variable(reference.local, reference.kind);
    if (reference.kind == Reference::Kind::value) return names.write_value(out, local, reference);
    out << local;
  } else if (reference.kind == Reference::Kind::value) {
    names.write_value(out, reference.is_result ? "yyval" : "yyvsp[" + std::to_string(offset) + ']',
                      reference);
  } else if (reference.is_result) {
    out << "(yyloc)";
  } else {
    out << "(yylsp[" << offset << "])";
  }
}

}  // namespace

std::vector<OutputFile> emit_c(const Job& job, Diagnostics& diagnostics) {
  const CNames names(job, Flavor::c);
  Bindings bindings;
  bind_c_family(job, names, "(*yyvsp)", bindings, diagnostics);
  bind_interface(job, bindings);
  bind_c_scanner(job, names, {"(*yylvalp)", "(*yyllocp)"}, bindings);
  const ResultNames of_symbol{"(*yyvaluep)", "(*yylocationp)"};
  bind_handlers("destructors", &SymbolInfo::destructor, job, names, of_symbol, "", bindings);
  bind_handlers("printers", &SymbolInfo::printer, job, names, of_symbol, "", bindings);
  ResultNames first_token{"yylval", "yylloc"};
  bind_handlers("inserters", &SymbolInfo::inserter, job, names, first_token, "", bindings);
  if (bindings.holds("push")) first_token.location = "(*yypushed_loc)";
  if (bindings.holds("push && !pure")) first_token.value = "(*yypushed_val)";
  bind_initial_action(job, names, std::move(first_token), bindings);
  bindings.flag("several_starts", job.spec.has_several_starts());
  bindings.loop("start_symbols", job.grammar().rules_of(kAccept).size(),
                [&](std::size_t round, Bindings& to) { bind_start(job, names, Rule(round), to); });

  const RuleWriter rules(
      job, {.spell =
                [&](Output& out, const Reference& reference, Rule rule) {
                  spell_reference(out, reference, static_cast<int>(job.spec.rules[rule].depth),
                                  names);
                },
            .declare =
                [](const Local&, std::string_view name) {
                  return sformat("static YYSTYPE {0}_blank; YYSTYPE {0} = {0}_blank;", name);
                },
            .locations = {"YYLTYPE", "yylsp", "*yylsp"},
            .guesses = !bindings.holds("lac")});
  bindings.writer("rule_cases", [&](Output& out) { rules.write_cases(out); });
  bindings.writer("rule_gotos", [&](Output& out) { rules.write_gotos(out); });

  std::vector<OutputFile> files;
  files.push_back(render_c_file(job, job.names.parser, "c/parser.c", bindings));
  if (!job.names.header.empty()) {
    files.push_back(render_c_file(job, job.names.header, "c/header.h", bindings));
  }
  return files;
}

}  // namespace anoa
