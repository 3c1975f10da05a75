#include "emit/javascript/javascript_actions.hpp"

#include "base/text.hpp"
#include "emit/user_code.hpp"

namespace anoa {
namespace {

std::string stack_index(int position, const RuleInfo& rule) {
  const int below = static_cast<int>(rule.depth) - position;
  return below == 0 ? "yyp" : sformat("yyp {} {}", below > 0 ? '-' : '+', std::abs(below));
}

}  // namespace

std::string JavaScriptActions::annotated(std::string_view name, std::string_view type) const {
  return has_types_ ? sformat("{}: {}", name, type.empty() ? "any" : replace_all(type, "\n", " "))
                    : std::string(name);
}

std::string_view JavaScriptActions::type_of(const Reference& reference) const {
  return reference.cast.empty() && reference.symbol ? job_.spec.symbols[reference.symbol].type
                                                    : reference.cast;
}

void JavaScriptActions::write_parameters(Output& out) const {
  std::vector<std::string> names;
  names.reserve(job_.spec.code.parse_parameters.size());
  for (const Parameter& parameter : job_.spec.code.parse_parameters)
    names.emplace_back(parameter.name);
  if (!names.empty()) out << "  const [" << join(names, ", ") << "] = yyparser.yyparameters;\n";
}

void JavaScriptActions::write_block(Output& out, const Code& code, const RuleInfo& rule) {
  const std::string body = body_of(job_.sources(), code, [&](Output& to, const Reference& used) {
    if (used.kind == Reference::Kind::location) {
      to << (used.local != 0  ? sformat("yyplace{}", used.local)
             : used.is_result ? "yyparser.yymade"
                              : sformat("yyparser.yyplaces[{}]", stack_index(used.position, rule)));
    } else {
      // A name, and no expression in parentheses, which would continue a line that has no
      // semicolon.
      to << (used.local != 0 ? sformat("yylocal{}", used.local)
             : used.is_result
                 ? "yyresult"
                 : sformat("yy{}{}", used.position < 0 ? "_" : "", std::abs(used.position)));
    }
  });
  if (code.is_added) {
    out << "  " << body << '\n';
  } else {
    map_.write(out, code.span, sformat("  {{{}}}", body));
  }
}

void JavaScriptActions::write_action(Output& out, Rule rule) {
  const RuleInfo& info = job_.spec.rules[rule];
  const int length = static_cast<int>(job_.grammar().length(rule));
  const int depth = static_cast<int>(info.depth);
  std::string_view result_type =
      job_.spec.symbols[job_.grammar().symbol(job_.grammar().lhs(rule))].type;
  std::map<int, std::string_view> operands;
  info.for_each_reference([&](const Reference& used) {
    if (used.kind != Reference::Kind::value || used.local != 0) return;
    if (used.is_result) result_type = type_of(used);
    if (!used.is_result) operands.emplace(used.position, type_of(used));
  });
  out << sformat("\nfunction yyaction{}({}, {}, {}) {{\n", rule.index(), annotated("yyv", "any[]"),
                 annotated("yyp", "number"), annotated("yyparser", "Parser"));
  write_parameters(out);
  const std::string_view nothing = has_types_ ? "undefined as any" : "undefined";
  out << sformat("  let {} = {}", annotated("yyresult", result_type),
                 length == 0 ? std::string(nothing)
                             : sformat("yyv[{}]", stack_index(depth + 1 - length, info)));
  for (const auto& [position, type] : operands) {
    out << sformat(", {} = yyv[{}]",
                   annotated(sformat("yy{}{}", position < 0 ? "_" : "", std::abs(position)), type),
                   stack_index(position, info));
  }
  out << ";\n";
  const auto write_both = [&](const auto& owner) {
    if (owner.preset) write_block(out, *owner.preset, info);
    if (owner.action) write_block(out, *owner.action, info);
  };
  int number = 0;
  for (const Local& local : info.locals) {
    out << sformat("  let {} = {};\n", annotated(sformat("yylocal{}", ++number), local.type),
                   nothing);
    if (info.locates(number)) {
      out << sformat("  const yyplace{} = yyparser.yyspan({}, {});\n", number,
                     stack_index(local.first, info), stack_index(local.last, info));
    }
    write_both(local);
  }
  write_both(info);
  out << "  return yyresult;\n}\n";
}

void JavaScriptActions::write_token_function(Output& out, std::string_view name, const Code& code,
                                             Symbol symbol) {
  out << sformat("\nfunction {}({}, {}, {}) {{\n", name, annotated("yytext", "string"),
                 annotated("yyparser", "Parser"), annotated("yyplace", "Location"));
  write_parameters(out);
  out << sformat("  let {} = yytext{};\n",
                 annotated("yyresult", symbol ? job_.spec.symbols[symbol].type : ""),
                 has_types_ ? " as any" : "");
  const auto spell = [](Output& to, const Reference& used) {
    to << (used.kind == Reference::Kind::value ? "yyresult" : "yyplace");
  };
  map_.write(out, code.span, sformat("  {{{}}}", body_of(job_.sources(), code, spell)));
  out << "  return yyresult;\n}\n";
}

void JavaScriptActions::write_inserted_values(Output& out) const {
  std::map<Terminal, std::string> values;
  if (job_.spec.lexicon) {
    for (const TokenRule& rule : job_.spec.lexicon->rules) {
      if (rule.is_literal && rule.token) values[rule.token] = ascii_literal(rule.text);
    }
  }
  for (const Terminal token : job_.grammar().terminals()) {
    if (job_.spec.info(token).inserter) values[token] = sformat("yyinsert{}", token.index());
  }
  for (const auto& [token, value] : values)
    out << "  [" << token.index() << ", " << value << "],\n";
}

void JavaScriptActions::bind(Bindings& bindings) {
  const Spec& spec = job_.spec;
  bindings.writer("prologues", [&](Output& out) {
    for (const Span span : prologues_of(spec.code)) map_.write(out, span, spec.sources->text(span));
  });
  bindings.writer("epilogue", [&](Output& out) {
    if (spec.code.epilogue)
      map_.write(out, *spec.code.epilogue, spec.sources->text(*spec.code.epilogue));
  });
  bindings.writer("actions", [&](Output& out) {
    for (const Rule rule : spec.rules.ids()) {
      if (spec.rules[rule].action) write_action(out, rule);
    }
  });
  bindings.writer("action_table", [&](Output& out) {
    for (const Rule rule : job_.packed.slot_rules)
      out << "  "
          << (rule && spec.rules[rule].action ? sformat("yyaction{}", rule.index()) : "null")
          << ",\n";
  });
  bindings.writer("token_actions", [&](Output& out) {
    for (const Goal goal : spec.lexicon->rules.ids()) {
      const TokenRule& rule = spec.lexicon->rules[goal];
      if (!rule.action) continue;
      write_token_function(out, sformat("yytoken{}", goal.index() + 1),
                           spec.code.token_actions.at(*rule.action),
                           rule.token ? Grammar::symbol(rule.token) : Symbol());
    }
  });
  bindings.writer("insert_actions", [&](Output& out) {
    for (const Terminal token : spec.grammar.terminals()) {
      if (const Handler code = spec.info(token).inserter)
        write_token_function(out, sformat("yyinsert{}", token.index()), spec.code.handlers[code],
                             Grammar::symbol(token));
    }
  });
  bindings.writer("inserted_values", [&](Output& out) { write_inserted_values(out); });
  bindings.writer("source_map", [&](Output& out) { out << map_.comment(); });
}

}  // namespace anoa
