#include "emit/python/python_backend.hpp"

#include <map>

#include "base/text.hpp"
#include "emit/expectations.hpp"
#include "emit/python/python_code.hpp"
#include "emit/python/python_kinds.hpp"
#include "emit/symbol_names.hpp"
#include "emit/user_code.hpp"

namespace anoa {
namespace {

constexpr TableStyle kPythonTables{{"int", "int", "int"}, "    "};
constexpr std::size_t kBodyIndent = 4;

std::string local_name(int position) {
  return position >= 0 ? sformat("_yy{}", position) : sformat("_yy_below{}", -position);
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
/// line, which `_yy_point_at` in the skeleton relies on.
void write_action(const Job& job, Rule rule, Output& out) {
  const RuleInfo& info = job.spec.rules[rule];
  const auto depth = static_cast<int>(info.depth);
  const auto annotation = [&](std::string_view cast, Symbol symbol) {
    const std::string_view type = cast.empty() && symbol ? job.spec.symbols[symbol].type : cast;
    return type.empty() ? "_yy_Any" : replace_all(trim(type), "\n", " ");
  };
  std::string result_type = annotation("", job.grammar().symbol(job.grammar().lhs(rule)));
  std::map<int, std::string> locals;
  const std::string body =
      body_of(job.sources(), *info.action, [&](Output& to, const Reference& reference) {
        if (reference.kind == Reference::Kind::location) {
          to << "_yy_places[" << (reference.is_result ? -1 : reference.position - depth - 2) << ']';
        } else if (reference.is_result) {
          result_type = annotation(reference.cast, reference.symbol);
          to << "_yy_result";
        } else {
          locals[reference.position] = annotation(reference.cast, reference.symbol);
          to << local_name(reference.position);
        }
      });
  out << "\n\ndef _yy_action_" << rule.index()
      << "(_yy_values: _yy_list[_yy_Any], yyparser: _yy_Parser"
      << (job.options().has_locations ? ", _yy_places: _yy_list[_yy_Location]" : "")
      << ") -> _yy_Any:\n";
  const std::size_t length = job.grammar().length(rule);
  out << "    _yy_result: " << result_type << " = "
      << (length > 0 ? sformat("_yy_values[-{}]", length) : "_yy_NOTHING");
  for (const auto& [position, type] : locals) {
    out << "; " << local_name(position) << ": " << type << " = _yy_values[" << position - depth - 1
        << ']';
  }
  out << '\n' << reindented(body, kBodyIndent) << "    return _yy_result\n";
}

void write_action_table(const Job& job, Output& out) {
  for (const Rule rule : job.spec.rules.ids()) {
    const std::optional<Code>& action = job.spec.rules[rule].action;
    if (!action) continue;
    out << "    " << rule.index() << ": ";
    if (job.settings().line_directives) {
      const Line line = job.spec.sources->line_of(action->span);
      out << sformat("_yy_point_at({}, {}, {}, _yy_action_{}),\n",
                     python_string(job.names.shown(line.file)), line.number,
                     python_string(job.grammar().name(job.grammar().lhs(rule))), rule.index());
    } else {
      out << "_yy_action_" << rule.index() << ",\n";
    }
  }
}

}  // namespace

std::vector<OutputFile> emit_python(const Job& job, Diagnostics& diagnostics) {
  const Spec& spec = job.spec;
  Bindings bindings;
  bind_tables(job, kPythonTables, bindings);
  bind_rows_apart(job.packed, kPythonTables, bindings);
  bind_expectations(job, kPythonTables, python_string, bindings);
  const auto has_action = [](const RuleInfo& rule) { return rule.action.has_value(); };
  bindings.text("version", ANOA_VERSION);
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
  bindings.writer("actions", [&](Output& out) {
    for (const Rule rule : spec.rules.ids()) {
      if (has_action(spec.rules[rule])) write_action(job, rule, out);
    }
  });
  bindings.writer("action_table", [&](Output& out) { write_action_table(job, out); });
  Output out(job.names.parser, job.sources());
  render_skeleton("python/module.py", bindings, out);
  return {std::move(out).finish()};
}

}  // namespace anoa
