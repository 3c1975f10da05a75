#include "emit/python_backend.hpp"

#include <map>

#include "base/text.hpp"
#include "emit/expectations.hpp"
#include "emit/loose_code.hpp"
#include "emit/python_code.hpp"
#include "emit/symbol_names.hpp"

namespace anoa {
namespace {

constexpr TableStyle kPythonTables{{"int", "int", "int"}, "    "};
constexpr std::size_t kBodyIndent = 4;

constexpr auto kPythonKeywords = std::to_array<std::string_view>(
    {"False", "None",     "True",  "and",    "as",   "assert", "async",  "await",    "break",
     "class", "continue", "def",   "del",    "elif", "else",   "except", "finally",  "for",
     "from",  "global",   "if",    "import", "in",   "is",     "lambda", "nonlocal", "not",
     "or",    "pass",     "raise", "return", "try",  "while",  "with",   "yield"});

std::string local_name(int position) {
  return position >= 0 ? sformat("_{}", position) : sformat("_below{}", -position);
}

void write_kinds(const Job& job, Output& out) {
  for (const Terminal token : job.grammar().terminals()) {
    const SymbolInfo& info = job.spec.info(token);
    if (info.built_in || !has_identifier(info)) continue;
    const std::string name = sformat("{}{}", job.variables()["api.token.prefix"], info.identifier);
    out << "    " << name << (std::ranges::count(kPythonKeywords, name) > 0 ? "_" : "")
        << ": _t.Final = " << info.code << '\n';
  }
}

/// A token is given by its code, or else by its character, name or alias, in that order of rank.
void write_terminals(const Job& job, Output& out) {
  std::map<std::string, std::size_t> by_text;
  for (const Terminal token : job.grammar().terminals()) {
    const SymbolInfo& info = job.spec.info(token);
    if (token == kErrorToken || token == kUndefinedToken) continue;
    out << "    " << info.code << ": " << token.index() << ",\n";
    if (info.is_character) {
      by_text[info.code >= ' ' && info.code <= '~'
                  ? python_string(std::string(1, static_cast<char>(info.code)))
                  : sformat(R"("\U{:08x}")", info.code)] = token.index();
    } else if (!info.built_in) {
      const std::string name = plain_name(job.spec, Grammar::symbol(token));
      by_text.try_emplace(python_string(name), token.index());
    }
  }
  for (const Terminal token : job.grammar().terminals()) {
    const SymbolInfo& info = job.spec.info(token);
    if (info.built_in || info.identifier.empty()) continue;
    const auto [entry, is_new] = by_text.try_emplace(python_string(info.identifier), token.index());
    if (!is_new && !job.spec.info(Terminal(entry->second)).is_character)
      entry->second = token.index();
  }
  for (const auto& [text, token] : by_text) out << "    " << text << ": " << token << ",\n";
}

/// A function whose locals are the values that the action names. The action starts on its third
/// line, which `_point_at` in the skeleton relies on.
void write_action(const Job& job, Rule rule, Output& out) {
  const RuleInfo& info = job.spec.rules[rule];
  const auto depth = static_cast<int>(info.depth);
  const auto annotation = [&](std::string_view cast, Symbol symbol) {
    const std::string_view type = cast.empty() && symbol ? job.spec.symbols[symbol].type : cast;
    return type.empty() ? "_t.Any" : replace_all(trim(type), "\n", " ");
  };
  std::string result_type = annotation("", job.grammar().symbol(job.grammar().lhs(rule)));
  std::map<int, std::string> locals;
  const std::string body = out.body_of(*info.action, [&](Output& to, const Reference& reference) {
    if (reference.kind == Reference::Kind::location) {
      to << "_places[" << (reference.is_result ? -1 : reference.position - depth - 2) << ']';
    } else if (reference.is_result) {
      result_type = annotation(reference.cast, reference.symbol);
      to << "__";
    } else {
      locals[reference.position] = annotation(reference.cast, reference.symbol);
      to << local_name(reference.position);
    }
  });
  out << "\n\ndef _action_" << rule.index() << "(_values: list[_t.Any], yyparser: Parser"
      << (job.variables().flag("locations") ? ", _places: list[Location]" : "") << ") -> _t.Any:\n";
  const std::size_t length = job.grammar().length(rule);
  out << "    __: " << result_type << " = "
      << (length > 0 ? sformat("_values[-{}]", length) : "_NOTHING");
  for (const auto& [position, type] : locals) {
    out << "; " << local_name(position) << ": " << type << " = _values[" << position - depth - 1
        << ']';
  }
  out << '\n' << reindented(body, kBodyIndent) << "    return __\n";
}

void write_action_table(const Job& job, Output& out) {
  for (const Rule rule : job.spec.rules.ids()) {
    const std::optional<Code>& action = job.spec.rules[rule].action;
    if (!action) continue;
    out << "    " << rule.index() << ": ";
    if (job.settings().line_directives) {
      const Line line = job.spec.source->line_at(action->span.begin);
      out << sformat("_point_at({}, {}, {}, _action_{}),\n",
                     python_string(job.names.shown(line.file)), line.number,
                     python_string(job.grammar().name(job.grammar().lhs(rule))), rule.index());
    } else {
      out << "_action_" << rule.index() << ",\n";
    }
  }
}

}  // namespace

OutputFile emit_python(const Job& job) {
  const Spec& spec = job.spec;
  Bindings bindings;
  bind_tables(job, kPythonTables, bindings);
  bind_rows_apart(job.packed, kPythonTables, bindings);
  bind_expectations(job, kPythonTables, python_string, bindings);
  const auto has_action = [](const RuleInfo& rule) { return rule.action.has_value(); };
  bindings.text("version", ANOA_VERSION);
  bindings.flag("locations", job.variables().flag("locations"));
  bindings.flag("clears", user_code_mentions(spec, "clearin"));
  bindings.flag("terse", job.variables().find("parse.error") != nullptr &&
                             job.variables()["parse.error"] == "simple");
  bindings.text("builds_tree", std::ranges::any_of(spec.rules, has_action) ? "False" : "True");
  const auto write_code = [&](Output& out, Span span) {
    const std::string text = reindented(spec.source->text(span), 0);
    out << text << (text.empty() ? "" : "\n");
  };
  bindings.writer("prologues", [&](Output& out) {
    for (const Span span : prologues_of(spec.code)) write_code(out, span);
  });
  bindings.writer("epilogue", [&](Output& out) {
    if (spec.code.epilogue) out << '\n' << reindented(spec.source->text(*spec.code.epilogue), 0);
  });
  bindings.writer("kinds", [&](Output& out) { write_kinds(job, out); });
  bindings.writer("terminals", [&](Output& out) { write_terminals(job, out); });
  bindings.writer("names", [&](Output& out) {
    for (const Symbol symbol : job.grammar().symbols()) {
      out << "    " << python_string(plain_name(spec, symbol)) << ",\n";
    }
  });
  bindings.writer("actions", [&](Output& out) {
    for (const Rule rule : spec.rules.ids()) {
      if (has_action(spec.rules[rule])) write_action(job, rule, out);
    }
  });
  bindings.writer("action_table", [&](Output& out) { write_action_table(job, out); });
  Output out(job.names.parser, *spec.source, job.names.shown, LineMarks::none);
  render_skeleton("python/module.py", bindings, out);
  return std::move(out).finish();
}

}  // namespace anoa
