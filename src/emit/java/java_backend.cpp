#include "emit/java/java_backend.hpp"

#include "base/text.hpp"
#include "emit/built_in_scanner.hpp"
#include "emit/error_examples.hpp"
#include "emit/java/java_actions.hpp"
#include "emit/java/java_syntax.hpp"
#include "emit/matcher/dfa_tables.hpp"
#include "emit/mending.hpp"
#include "emit/openers.hpp"
#include "emit/symbol_names.hpp"
#include "emit/user_code.hpp"

namespace anoa {
namespace {

constexpr TableStyle kJavaTables{{"int", "int", "int"}, "      ", write_java_numbers};

void bind_class_head(const Job& job, Bindings& bindings) {
  const Variables& variables = job.settings().variables;
  const auto clause = [&](std::string_view keyword, std::string_view text) {
    return trim(text).empty() ? "" : sformat(" {} {}", keyword, trim(text));
  };
  std::string modifiers(variables["api.parser.annotations"]);
  if (!modifiers.empty()) modifiers += ' ';
  for (const std::string_view word : {"public", "abstract", "final", "strictfp"}) {
    if (variables.flag(sformat("api.parser.{}", word))) modifiers += sformat("{} ", word);
  }
  const bool has_prefix = job.settings().name_prefix || job.options().prefix.span.in_text() ||
                          job.options().prefix.value != "yy";
  const std::string prefix =
      has_prefix ? job.settings().name_prefix.value_or(job.options().prefix).value : "YY";
  bindings.text("class",
                job.options().class_name ? job.options().class_name->value : prefix + "Parser");
  bindings.text("modifiers", modifiers);
  bindings.text("package", trim(variables["api.package"]));
  bindings.text("supertypes", clause("extends", variables["api.parser.extends"]) +
                                  clause("implements", variables["api.parser.implements"]));
  for (const char* name : {"init_throws", "lex_throws", "throws"})
    bindings.text(name, clause("throws", variables[name]));
  const std::string_view lex = trim(variables["lex_throws"]);
  const std::string_view own = trim(variables["throws"]);
  bindings.text(
      "parse_throws",
      clause("throws", sformat("{}{}{}", lex, lex.empty() || own.empty() ? "" : ", ", own)));
}

void bind_java_options(const Job& job, Bindings& bindings) {
  using enum Options::Messages;
  const Options& options = job.options();
  bindings.text("version", ANOA_VERSION);
  bindings.flag("locations", options.has_locations);
  bindings.flag("trace", options.traces);
  bindings.flag("push", options.interface != Options::Interface::pull);
  bindings.flag("pull", options.interface != Options::Interface::push);
  bindings.flag("errors.simple", options.messages() == simple);
  bindings.flag("errors.exact", options.messages() == exact);
  bindings.flag("errors.custom", options.messages() == custom);
  bindings.flag("exact", options.expects_exactly());
  bindings.flag("lac", options.lac == Options::Lac::full);
  bindings.flag("keeps_states", bindings.holds("exact && !lac"));
  bindings.text("Value", options.values == Options::Values::code ? options.value_type : "Object");
  constexpr auto kNumbers = std::to_array<std::string_view>({"double", "float", "int", "long"});
  const bool is_number = std::ranges::count(kNumbers, trim(bindings["Value"].text)) > 0;
  bindings.text("Stored", is_number ? bindings["Value"].text : "Object");
  bindings.text("no_value", is_number ? "0" : "null");
  bindings.text("Position", job.settings().variables["api.position.type"]);

  bindings.text("Location", options.location_type ? options.location_type->value : "Location");
  const std::string_view start = job.spec.symbols[job.grammar().rhs(Rule(0))[0]].type;
  bindings.text("start_type", start.empty() ? bindings["Value"].text : std::string(start));
  const std::vector<Parameter>& parameters = job.spec.code.parse_parameters;
  bind_parameters("parse", parameters, bindings);
  bind_parameters("lex", job.spec.code.lex_parameters, bindings);
  bindings.loop("parameters", parameters.size(), [&parameters](std::size_t round, Bindings& to) {
    to.text("parameter", parameters[round].declaration);
    to.text("parameter.name", parameters[round].name);
  });
}

void bind_java_symbols(const Job& job, Bindings& bindings) {
  const Spec& spec = job.spec;
  const Options& options = job.options();
  bindings.writer("symbol_kinds", [&](Output& out) {
    for (const Symbol symbol : spec.symbols.ids())
      out << "    " << (options.symbol_prefix ? options.symbol_prefix->value : "S_")
          << kind_stem(spec, symbol) << ",\n";
  });
  bindings.writer("token_constants", [&](Output& out) {
    bool has_eof = false;
    for (const Terminal token : spec.grammar.terminals()) {
      if (!has_identifier(spec.info(token))) continue;
      const std::string name =
          options.token_prefix.value + std::string(spec.info(token).identifier);
      has_eof = has_eof || name == "EOF";
      out << "    int " << name << " = " << spec.info(token).code << ";\n";
    }
    if (!has_eof) out << "    int EOF = 0;\n";
  });
  bindings.writer("names", [&](Output& out) {
    const bool is_verbose = options.messages() == Options::Messages::verbose ||
                            options.messages() == Options::Messages::simple;
    for (const Symbol symbol : spec.symbols.ids())
      out << kJavaTables.indent
          << java_string(is_verbose ? unquoted_name(spec, symbol) : plain_name(spec, symbol))
          << ",\n";
  });
  const bool translates = std::ranges::any_of(spec.symbols, &SymbolInfo::translatable) &&
                          bindings.holds("!errors.simple") &&
                          options.messages() != Options::Messages::verbose;
  std::vector<std::uint32_t> flags;
  for (const Symbol symbol : spec.symbols.ids()) {
    const SymbolInfo& info = spec.symbols[symbol];
    flags.push_back(info.translatable || (info.built_in && spec.grammar.is_terminal(symbol)) ? 1
                                                                                             : 0);
  }
  bindings.flag("translations", translates);
  bind_array("translatable", std::move(flags), kJavaTables, bindings);
  bind_token_codes(job, kJavaTables, bindings);
}

void bind_java_scanner(const Job& job, Bindings& bindings) {
  bind_scanner_options(job, bindings);
  if (!job.spec.lexicon) return;
  const Lexicon& lexicon = *job.spec.lexicon;
  bind_dfa_tables(lexicon.dfa, ByteClasses(lexicon.dfa), kJavaTables, bindings);
  std::vector<std::uint32_t> tokens{0};
  for (const TokenRule& rule : lexicon.rules)
    tokens.push_back(rule.token ? rule.token.index() + 1 : 0);
  bind_array("rule_tokens", std::move(tokens), kJavaTables, bindings);
  bindings.loop("token_rules", lexicon.rules.size(),
                [&job, &lexicon](std::size_t round, Bindings& to) {
                  const TokenRule& rule = lexicon.rules[Goal(round)];
                  bind_token_rule(job, Goal(round), to);
                  to.flag("token.action", rule.action.has_value());
                  const std::vector<std::string_view> words =
                      code_tokens(rule.action ? job.sources().text(*rule.action) : "", kJavaCode);
                  to.flag("token.reads_text", std::ranges::count(words, "yytext") > 0);
                  to.flag("token.has_text",
                          !rule.action && rule.token && job.spec.info(rule.token).type == "String");
                });
}

}  // namespace

std::vector<OutputFile> emit_java(const Job& job, Diagnostics& diagnostics) {
  if (job.spec.lexicon && job.options().messages() == Options::Messages::custom)
    diagnostics.error(
        {}, "in Java, 'parse.error custom' needs a Lexer, and so a grammar without patterns");
  Bindings bindings;
  bind_class_head(job, bindings);
  bind_java_options(job, bindings);
  bind_tables(job, kJavaTables, bindings);
  bind_rows_apart(job.packed, kJavaTables, bindings);
  const auto renames = [&](Rule rule) {
    return job.grammar().length(rule) == 1 && !job.spec.rules[rule].action ? 1U : 0U;
  };
  bind_array("slot_renames", for_each_slot(job.packed, renames), kJavaTables, bindings);
  bind_expectations(job, kJavaTables, java_string, bindings);
  bind_openers(job, kJavaTables, bindings);
  bind_mending(job, kJavaTables, java_string, bindings);
  bind_error_examples(job, java_string, bindings, diagnostics);
  bind_java_symbols(job, bindings);
  bind_java_scanner(job, bindings);
  bind_java_actions(job, bindings);
  Output out(job.names.parser, job.sources());
  render_skeleton("java/file.java", bindings, out);
  return {std::move(out).finish()};
}

}  // namespace anoa
