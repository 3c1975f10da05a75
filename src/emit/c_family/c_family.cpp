#include "emit/c_family/c_family.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "emit/c_family/bison_tables.hpp"
#include "emit/c_family/c_clashes.hpp"
#include "emit/c_family/c_code.hpp"
#include "emit/c_family/c_library.hpp"
#include "emit/c_family/glr.hpp"
#include "emit/error_examples.hpp"
#include "emit/expectations.hpp"
#include "emit/mending.hpp"
#include "emit/openers.hpp"
#include "emit/symbol_names.hpp"
#include "emit/tables.hpp"
#include "emit/user_code.hpp"
#include "syntax/literal.hpp"

namespace anoa {
namespace {

constexpr TableStyle kTableStyle{{"unsigned char", "unsigned short", "unsigned int"}, "  "};

void bind_options(const Job& job, const CNames& names, Bindings& bindings) {
  const Options& options = job.options();
  const Settings& settings = job.settings();
  bindings.text("version", ANOA_VERSION);
  bindings.text("skeleton", job.skeleton().name);
  bindings.text("prefix", names.function_prefix());
  bindings.text("upper_prefix", to_upper(names.function_prefix()));
  bindings.text("type_prefix", names.type_prefix());
  bindings.text("PREFIX", to_upper(names.type_prefix()));
  bindings.flag("renames_functions", names.function_prefix() != "yy");
  bindings.flag("renames_types", names.type_prefix() != "yy");
  bindings.flag("yacc", settings.yacc);
  bindings.flag("posix", settings.posix);
  bindings.flag("token_table", settings.token_table);
  bindings.flag("locations", options.has_locations);
  bindings.flag("trace", options.traces);
  bindings.flag("asserts", options.asserts);
  bindings.flag("raw_tokens", options.has_raw_tokens);
  bindings.text("location_type", text_of(options.location_type));
  bindings.text("value_type", names.value_kind() == ValueKind::custom ? options.value_type : "");
  bindings.writer("union_head", [&job, &names](Output& out) {
    const Options::Text& tag = job.options().union_name;
    const std::string head =
        "union " + (tag ? tag->value : to_upper(names.type_prefix()) + "STYPE");
    out.line_from(tag ? tag->span : Span(), head);
  });
  bindings.text("union_name", text_of(options.union_name));
  bindings.flag("values.none", names.value_kind() == ValueKind::none);
  bindings.flag("values.union", names.value_kind() == ValueKind::directive ||
                                    names.value_kind() == ValueKind::typed_union);
  bindings.flag("values.typed_union", names.value_kind() == ValueKind::typed_union);
  bindings.flag("values.variant", names.value_kind() == ValueKind::variant);
}

void bind_errors(const Job& job, Bindings& bindings) {
  using Messages = Options::Messages;
  const Messages messages = job.options().messages();
  bindings.flag("errors.simple", messages == Messages::simple);
  bindings.flag("errors.verbose", messages == Messages::verbose);
  bindings.flag("errors.custom", messages == Messages::custom);
  bindings.flag("errors.exact", messages == Messages::exact);
  // Exact messages name the tokens as detailed ones do.
  bindings.flag("errors.detailed", messages == Messages::detailed || messages == Messages::exact);
  const bool exact = job.options().expects_exactly();
  // A split stack cannot be copied cheaply, so GLR checks each token beforehand.
  const bool lac =
      job.options().lac == Options::Lac::full || (exact && job.skeleton().is_generalized);
  bindings.flag("exact", exact);
  bindings.flag("lac", lac);
  bindings.flag("keeps_states", exact && !lac);
  bind_mending(job, kTableStyle, c_string_literal, bindings);
  if (exact || job.spec.lexicon || bindings.holds("mends"))
    bind_expectations(job, kTableStyle, c_string_literal, bindings);
  bind_openers(job, kTableStyle, bindings);
  const bool asks =
      job.spec.lexicon && job.spec.lexicon->asks_parser() && !job.skeleton().is_generalized;
  // Compilers warn of a function that is not used.
  bindings.flag("steps.asked",
                asks || bindings.holds("mends") || (exact && bindings.holds("!lac || labels")));
  bindings.flag("steps.whole", bindings.holds("steps.asked || openers"));
  bindings.flag("steps", bindings.holds("steps.whole || lac"));
}

void bind_header(const Job& job, const CNames& names, Bindings& bindings) {
  const std::string& header = job.names.header;
  bindings.text("guard", header.empty() ? "" : names.guard(header));
  // Automake's ylwrap renames y.tab.h, so the parser must not ask for it.
  std::string include =
      header.empty() || header == "y.tab.h" ? "" : sformat("\"{}\"", base_name(header));
  if (const Options::Text& given = job.options().header_include) include = given->value;
  bindings.text("header_include", include);
}

void bind_c_parameters(std::string_view kind, std::span<const Parameter> parameters,
                       Bindings& bindings) {
  bind_parameters(kind, parameters, bindings);
  std::string uses;
  for (const Parameter& parameter : parameters) uses += sformat(" YY_USE ({});", parameter.name);
  bindings.text(sformat("{}.uses", kind), uses);
}

void bind_user_code(const Job& job, Bindings& bindings) {
  const UserCode& code = job.spec.code;
  const auto bind = [&](std::string_view name, std::vector<Span> spans) {
    bindings.writer(name, [spans = std::move(spans)](Output& out) {
      for (const Span span : spans) out.user_code(span);
    });
  };
  bind("early_prologue", code.early_prologues);
  bind("late_prologue", code.late_prologues);
  for (const std::string_view qualifier :
       {"", "top", "requires", "provides", "pre-printer", "post-printer"}) {
    bind(qualifier.empty() ? "code" : sformat("code.{}", qualifier), blocks_of(code, qualifier));
  }
  bindings.writer("epilogue", [&code](Output& out) {
    if (code.epilogue) out.last_user_code(*code.epilogue);
  });
}

/// In the parser's file each line is marked as the token's own, for the compiler's messages. In the
/// header it is not, since scripts read the enumeration there.
void write_token_enumerators(Output& out, const Job& job, const CNames& names) {
  constexpr std::size_t kCommentColumn = 30;
  std::vector<Terminal> named;
  for (const Terminal terminal : job.grammar().terminals()) {
    if (!names.token(terminal).empty()) named.push_back(terminal);
  }
  const bool is_marked = out.path() == job.names.parser;
  out << "    " << names.empty_token() << " = -2,\n";
  for (const Terminal terminal : named) {
    std::string line = names.token(terminal) + " = " + std::to_string(job.spec.info(terminal).code);
    if (terminal != named.back()) line += ',';
    line.resize(std::max(line.size(), kCommentColumn), ' ');
    if (is_marked) out.mark_next_line(job.spec.info(terminal).span);
    out << "    " << line << " /* "
        << comment_text(quoted_name(job.spec, Grammar::symbol(terminal))) << "  */\n";
  }
  if (is_marked) out.leave_grammar();
}

/// A standard header that the parser includes after the tokens must not redefine one of them.
void bind_token_shelter(const Job& job, const CNames& names, Bindings& bindings) {
  std::string hide;
  std::string restore;
  for (const Terminal terminal : job.grammar().terminals()) {
    const std::string name = names.token(terminal);
    if (name.empty() || !may_be_library_macro(name)) continue;
    hide += sformat("#pragma push_macro (\"{0}\")\n#undef {0}\n", name);
    restore += sformat("#pragma pop_macro (\"{}\")\n", name);
  }
  bindings.writer("hide_tokens", [hide](Output& out) { out << hide; });
  bindings.writer("restore_tokens", [restore](Output& out) { out << restore; });
}

void bind_tokens(const Job& job, const CNames& names, Bindings& bindings) {
  bindings.text("token.empty", names.empty_token());
  bindings.text("token.end", names.token(kEndOfInput).empty() ? "0" : names.token(kEndOfInput));
  bindings.flag("token.end_is_named", !names.token(kEndOfInput).empty());
  bindings.text("token.error", names.token(kErrorToken));
  bindings.text("token.undefined", names.token(kUndefinedToken));
  bindings.writer("token_enumerators",
                  [&](Output& out) { write_token_enumerators(out, job, names); });
  bindings.writer("token_macros", [&](Output& out) {
    out << "#define " << names.empty_token() << " -2\n";
    for (const Terminal terminal : job.grammar().terminals()) {
      const std::string name = names.token(terminal);
      if (!name.empty()) out << "#define " << name << ' ' << job.spec.info(terminal).code << '\n';
    }
  });
  std::string cases;
  for (const Terminal terminal : sparse_terminals(job.spec)) {
    cases += sformat(" case {}: return {};", job.spec.info(terminal).code, terminal.index());
  }
  bindings.text("sparse_cases", cases);
}

void bind_symbols(const Job& job, const CNames& names, Bindings& bindings) {
  const Spec& spec = job.spec;
  bindings.text("S", names.kind_prefix());
  bindings.writer("symbol_enumerators", [&](Output& out) {
    out << "  " << names.kind_prefix() << "YYEMPTY = -2";
    for (const Symbol symbol : spec.symbols.ids()) {
      out << ",\n  " << names.kind(symbol) << " = " << symbol.index();
    }
    for (std::size_t set = 0; set < spec.code.token_sets.size(); ++set) {
      out << ",\n  " << names.kind_prefix() << "YYLR_SET_" << set;
    }
    out << '\n';
  });
  bindings.writer("union_members", [&](Output& out) {
    for (const Span span : spec.code.union_members) out.user_code(span);
    if (names.value_kind() != ValueKind::typed_union) return;
    for (const Symbol symbol : spec.symbols.ids()) {
      const std::string_view type = spec.symbols[symbol].type;
      if (!type.empty()) out << "  " << type << ' ' << names.member(symbol) << ";\n";
    }
  });

  const bool translations = std::ranges::any_of(spec.symbols, &SymbolInfo::translatable);
  const auto translatable = [&spec, translations](Symbol symbol) {
    return spec.symbols[symbol].translatable ||
           (translations && spec.symbols[symbol].built_in && spec.grammar.is_terminal(symbol));
  };
  bindings.flag("translations", translations);
  std::vector<std::uint32_t> flags;
  for (const Symbol symbol : spec.symbols.ids()) flags.push_back(translatable(symbol) ? 1 : 0);
  flags.resize(flags.size() + spec.code.token_sets.size());
  bindings.writer("token_set_names", [&spec](Output& out) {
    for (const TokenSet& set : spec.code.token_sets) {
      out << "  " << c_string_literal(decode_literal(set.label.text)) << ",\n";
    }
  });
  bind_array("translatable", std::move(flags), kTableStyle, bindings);
  bindings.writer("quoted_names", [&spec](Output& out) {
    for (const Symbol symbol : spec.symbols.ids()) {
      out << "  " << c_string_literal(quoted_name(spec, symbol)) << ",\n";
    }
  });
  bindings.writer("plain_names", [&spec, translatable](Output& out) {
    for (const Symbol symbol : spec.symbols.ids()) {
      const std::string literal = c_string_literal(plain_name(spec, symbol));
      out << "  " << (translatable(symbol) ? sformat("N_({})", literal) : literal) << ",\n";
    }
  });
}

}  // namespace

Speller result_speller(const CNames& names, const ResultNames& result, Symbol symbol) {
  return [&names, &result, symbol](Output& out, Reference reference) {
    if (reference.kind == Reference::Kind::location) {
      out << result.location;
    } else {
      reference.symbol = symbol;
      names.write_value(out, result.value, reference);
    }
  };
}

void bind_c_family(const Job& job, const CNames& names, std::string top_value, Bindings& bindings,
                   Diagnostics& diagnostics) {
  check_name_clashes(job, names, diagnostics);
  check_header_types(job, names, diagnostics);
  bind_options(job, names, bindings);
  bind_errors(job, bindings);
  bind_error_examples(job, c_string_literal, bindings, diagnostics);
  bind_header(job, names, bindings);
  bind_c_parameters("parse", job.spec.code.parse_parameters, bindings);
  bind_c_parameters("lex", job.spec.code.lex_parameters, bindings);
  bind_user_code(job, bindings);
  bind_tokens(job, names, bindings);
  bind_token_shelter(job, names, bindings);
  bind_symbols(job, names, bindings);
  bind_tables(job, kTableStyle, bindings);
  bind_rows_together(job.packed, kTableStyle, bindings);
  bind_bison_tables(job, names.flavor(), kTableStyle, bindings);
  const bool generalized = job.skeleton().is_generalized;
  bindings.flag("glr", generalized);
  if (generalized) bind_glr(job, names, kTableStyle, std::move(top_value), bindings);
}

void bind_handlers(std::string_view name, Handler SymbolInfo::* which, const Job& job,
                   const CNames& names, ResultNames result, std::string qualifier,
                   Bindings& bindings) {
  // Symbols share a case if the code reads the same for them.
  std::map<std::pair<Handler, std::string_view>, std::vector<Symbol>> groups;
  for (const Symbol symbol : job.spec.symbols.ids()) {
    const SymbolInfo& info = job.spec.symbols[symbol];
    const bool own_member = names.value_kind() == ValueKind::typed_union;
    if (info.*which) {
      groups[{info.*which, own_member ? names.kind(symbol) : info.type}].push_back(symbol);
    }
  }
  if (groups.empty()) return bindings.text(name, "");
  bindings.writer(name, [&job, &names, groups = std::move(groups), result = std::move(result),
                         qualifier = std::move(qualifier)](Output& out) {
    for (const auto& [key, symbols] : groups) {
      for (const Symbol symbol : symbols) {
        out << "    case " << qualifier << names.kind(symbol) << ":\n";
      }
      write_code(out, job.spec.code.handlers[key.first], result_speller(names, result, symbols[0]));
      out << "      break;\n";
    }
  });
}

void bind_initial_action(const Job& job, const CNames& names, ResultNames result,
                         Bindings& bindings) {
  if (job.spec.code.initial_actions.empty()) return bindings.text("initial_action", "");
  bindings.writer("initial_action", [&job, &names, result = std::move(result)](Output& out) {
    for (const Code& code : job.spec.code.initial_actions) {
      write_code(out, code, result_speller(names, result, Symbol()));
    }
  });
}

OutputFile render_c_file(const Job& job, std::string path, std::string_view skeleton,
                         Bindings& bindings) {
  constexpr std::size_t kBytesPerRule = 400;
  constexpr std::size_t kBytesPerEntry = 14;
  Output out(std::move(path), *job.spec.sources, job.names.shown,
             job.settings().line_directives ? LineMarks::c : LineMarks::none);
  // A generous guess, so that the text is never copied as it grows.
  out.reserve(
      (2 * job.sources().main().text().size()) + (kBytesPerRule * job.grammar().rule_count()) +
      (kBytesPerEntry * (job.packed.entries.size() + job.packed.gotos.size())) + UINT16_MAX);
  render_skeleton(skeleton, bindings, out);
  return std::move(out).finish();
}

}  // namespace anoa
