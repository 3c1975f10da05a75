#include "emit/python/python_actions.hpp"

#include <map>

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "emit/python/python_code.hpp"
#include "emit/user_code.hpp"

namespace anoa {
namespace {

constexpr std::size_t kBodyIndent = 4;

std::string operand_name(int position) {
  return position >= 0 ? sformat("_yy{}", position) : sformat("_yy_below{}", -position);
}

class ActionWriter {
 public:
  ActionWriter(const Job& job, Rule rule, Output& out)
      : job_(job),
        rule_(rule),
        info_(job.spec.rules[rule]),
        out_(out),
        name_(sformat("_yy_action_{}", rule.index())) {}

  void write() const {
    const std::size_t length = job_.grammar().length(rule_);
    const std::string first = length > 0 ? sformat("_yy_values[-{}]", length) : "_yy_NOTHING";
    if (info_.locals.empty() && !info_.preset)
      return write_function(name_, "", first, *info_.action, 0);

    // The user's code has a function for each piece, so that each keeps its lines and its `return`.
    std::string steps;
    const auto add = [&](const std::optional<Code>& code, int local) {
      if (code) steps += code->is_added ? inline_step(*code) : call_step(*code, local);
    };
    int number = 0;
    for (const Local& local : info_.locals) {
      if (info_.locates(++number)) {
        steps += sformat("    _yy_locals[-{}] = _yy_place_of(_yy_places, {}, {})\n", number,
                         place_index(local.first), place_index(local.last));
      }
      add(local.preset, number);
      add(local.action, number);
    }
    add(info_.preset, 0);
    add(info_.action, 0);
    write_head(name_, "");
    out_ << "    # The result, the values of the locals, and from the end their locations.\n"
         << "    _yy_locals: _yy_list[_yy_Any] = [" << first << "] + [None] * " << 2 * number
         << '\n'
         << steps << "    return _yy_locals[0]\n";
  }

 private:
  int value_index(int position) const { return position - static_cast<int>(info_.depth) - 1; }
  /// The location of the result is on top.
  int place_index(int position) const { return value_index(position) - 1; }

  std::string annotation(std::string_view cast, Symbol symbol) const {
    const std::string_view type = cast.empty() && symbol ? job_.spec.symbols[symbol].type : cast;
    return type.empty() ? "_yy_Any" : replace_all(trim(type), "\n", " ");
  }

  std::string inline_step(const Code& code) const {
    return reindented(body_of(job_.sources(), code,
                              [&](Output& to, const Reference& reference) {
                                if (reference.is_result || reference.local != 0) {
                                  to << "_yy_locals[" << reference.local << ']';
                                } else {
                                  to << "_yy_values[" << value_index(reference.position) << ']';
                                }
                              }),
                      kBodyIndent);
  }

  std::string call_step(const Code& code, int local) const {
    const std::string part = sformat("{}_{}", name_, local);
    const std::string slot = sformat("_yy_locals[{}]", local);
    write_function(part, ", _yy_locals: _yy_list[_yy_Any]", slot, code, local);
    if (job_.settings().line_directives) {
      out_ << "\n\n"
           << pointed_at(job_, part, job_.grammar().name(job_.grammar().lhs(rule_)), code) << '\n';
    }
    return sformat("    {} = {}(_yy_values, yyparser{}, _yy_locals)\n", slot, part,
                   job_.options().has_locations ? ", _yy_places" : "");
  }

  void write_head(std::string_view name, std::string_view more_formals) const {
    out_ << "\n\ndef " << name << "(_yy_values: _yy_list[_yy_Any], yyparser: _yy_Parser"
         << (job_.options().has_locations ? ", _yy_places: _yy_list[_yy_Location]" : "")
         << more_formals << ") -> _yy_Any:\n";
  }

  /// The function makes the value of that local, or for 0 that of the rule.
  void write_function(std::string_view name, std::string_view more_formals, std::string_view start,
                      const Code& code, int local) const {
    std::string result_type =
        local == 0 ? annotation("", job_.grammar().symbol(job_.grammar().lhs(rule_))) : "_yy_Any";
    std::map<std::string, std::string> variables;
    const std::string body =
        body_of(job_.sources(), code, [&](Output& to, const Reference& reference) {
          const std::string type = annotation(reference.cast, reference.symbol);
          if (reference.kind == Reference::Kind::location && reference.local != 0) {
            to << "_yy_locals[-" << reference.local << ']';
          } else if (reference.kind == Reference::Kind::location) {
            to << "_yy_places[" << (reference.is_result ? -1 : place_index(reference.position))
               << ']';
          } else if (reference.is_result || (local != 0 && reference.local == local)) {
            result_type = type;
            to << "_yy_result";
          } else {
            const bool is_local = reference.local != 0;
            const std::string variable = is_local ? sformat("_yy_local{}", reference.local)
                                                  : operand_name(reference.position);
            variables[variable] =
                is_local ? sformat("{} = _yy_locals[{}]", type, reference.local)
                         : sformat("{} = _yy_values[{}]", type, value_index(reference.position));
            to << variable;
          }
        });
    write_head(name, more_formals);
    out_ << "    _yy_result: " << result_type << " = " << start;
    for (const auto& [variable, rest] : variables) out_ << "; " << variable << ": " << rest;
    out_ << '\n' << reindented(body, kBodyIndent) << "    return _yy_result\n";
  }

  const Job& job_;
  Rule rule_;
  const RuleInfo& info_;
  Output& out_;
  std::string name_;
};

void write_action_table(const Job& job, Output& out) {
  for (const Rule rule : job.spec.rules.ids()) {
    const RuleInfo& info = job.spec.rules[rule];
    if (!info.action) continue;
    const std::string function = sformat("_yy_action_{}", rule.index());
    const bool is_the_users = !info.action->is_added && info.locals.empty() && !info.preset;
    out << "    " << rule.index() << ": "
        << (is_the_users ? pointed_at(job, function, job.grammar().name(job.grammar().lhs(rule)),
                                      *info.action)
                         : function)
        << ",\n";
  }
}

}  // namespace

std::string pointed_at(const Job& job, std::string_view function, std::string_view name,
                       const Code& code) {
  if (!job.settings().line_directives) return std::string(function);
  const Line line = job.sources().line_of(code.span);
  return sformat("_yy_point_at({}, {}, {}, {})", python_string(job.names.shown(line.file)),
                 line.number, python_string(name), function);
}

std::string token_function_body(const Job& job, const Code& code) {
  const auto spell = [](Output& to, const Reference& reference) {
    to << (reference.kind == Reference::Kind::value ? "_yy_result" : "_yy_place");
  };
  return reindented(body_of(job.sources(), code, spell), kBodyIndent);
}

void bind_python_inserters(const Job& job, Bindings& bindings) {
  const IdVector<Handler, Code>& codes = job.spec.code.handlers;
  bindings.loop("inserters", codes.size(), [&job, &codes](std::size_t round, Bindings& to) {
    to.number("inserter.number", round);
    to.writer("inserter.action", [text = token_function_body(job, codes[Handler(round)])](
                                     Output& out) { out << text; });
  });
  bindings.writer("inserted_values", [&job, &codes](Output& out) {
    std::map<Terminal, std::string> values;
    if (job.spec.lexicon) {
      for (const TokenRule& rule : job.spec.lexicon->rules) {
        if (rule.is_literal && rule.token)
          values[rule.token] =
              python_string(valid_utf8(rule.text)) + (job.spec.lexicon->is_utf8 ? "" : ".encode()");
      }
    }
    for (const Terminal token : job.grammar().terminals()) {
      if (const Handler code = job.spec.info(token).inserter)
        values[token] =
            pointed_at(job, sformat("_yy_insert_{}", code.index()), "%insert", codes[code]);
    }
    for (const auto& [token, value] : values)
      out << "    " << token.index() << ": " << value << ",\n";
  });
}

void bind_python_actions(const Job& job, Bindings& bindings) {
  bindings.writer("actions", [&job](Output& out) {
    for (const Rule rule : job.spec.rules.ids()) {
      if (job.spec.rules[rule].action) ActionWriter(job, rule, out).write();
    }
  });
  bindings.writer("action_table", [&job](Output& out) { write_action_table(job, out); });
  bindings.flag("has_locals", std::ranges::any_of(job.spec.rules, [](const RuleInfo& rule) {
                  return !rule.locals.empty();
                }));
}

}  // namespace anoa
