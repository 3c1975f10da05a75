#include "emit/rust/rust_actions.hpp"

#include "base/text.hpp"
#include "emit/user_code.hpp"

namespace anoa {
namespace {

/// These find fault with the code around an action, or with the names that references stand for.
constexpr std::string_view kAllowances =
    "#[allow(unused_mut, unused_variables, unused_assignments, unreachable_code, unused_braces, "
    "unused_parens)]\n"
    "#[allow(clippy::needless_late_init, clippy::needless_lifetimes, "
    "clippy::extra_unused_lifetimes)]\n"
    "#[allow(clippy::ptr_arg, clippy::too_many_arguments, clippy::type_complexity, "
    "clippy::useless_conversion)]\n"
    "#[allow(clippy::match_single_binding, clippy::single_match, clippy::vec_box)]\n";
constexpr std::string_view kStackFormals =
    "yyvalues: &mut Vec<YyValue<'input>>, yyparser: &mut yy::Control";

std::string rust_operand(int position) {
  return sformat("yy{}{}", position < 0 ? "_" : "", std::abs(position));
}

/// `first` is the position of the rule's first own value. Those under it are borrowed.
std::string rust_value(const Reference& used, int first) {
  if (used.local != 0) return sformat("yylocal{}", used.local);
  if (used.is_result) return "yyresult";
  return used.position < first ? sformat("(*{})", rust_operand(used.position))
                               : rust_operand(used.position);
}

class RustActionWriter {
 public:
  RustActionWriter(const Job& job, const RustValues& values, Output& out)
      : job_(job), spec_(job.spec), values_(values), out_(out) {
    for (const Parameter& parameter : spec_.code.parse_parameters) {
      formals_ += ", " + parameter.declaration;
      arguments_ += sformat(", {}", parameter.name);
    }
  }

  void write() && {
    write_reduce();
    for (const Rule rule : spec_.rules.ids()) {
      if (spec_.rules[rule].action && std::ranges::count(job_.packed.slot_rules, rule) > 0)
        write_action(rule);
    }
    if (spec_.lexicon) write_token_functions();
    if (spec_.options.repairs) write_insert();
  }

 private:
  void write_head(std::string_view name, std::string_view formals, std::string_view result) {
    out_ << '\n'
         << kAllowances
         << sformat("fn {}<'input>({}{}) -> ::std::result::Result<{}, YyFailure> {{\n", name,
                    formals, formals_, result);
  }

  /// The mark is on the code's first line, which the compiler's messages quote.
  void write_block(const Code& code, const Speller& speller) {
    out_ << "    ";
    if (!code.is_added && job_.settings().line_directives) {
      const Line line = job_.sources().line_of(code.span);
      const std::string file = replace_all(ascii_literal(job_.names.shown(line.file)), "*", "?");
      out_ << "/* " << file.substr(1, file.size() - 2) << ':' << line.number << " */ ";
    }
    out_ << '{' << body_of(job_.sources(), code, speller) << "};\n";
  }

  std::string_view type_made_by(Rule rule) const {
    return spec_.symbols[spec_.grammar.symbol(spec_.grammar.lhs(rule))].type;
  }

  void write_reduce() {
    std::map<std::string, std::vector<std::string>> slots;
    for (StateCode slot = job_.packed.first_reducing_slot; slot < job_.packed.slot_count; ++slot) {
      const Rule rule = job_.packed.slot_rules[slot];
      const std::size_t length = spec_.grammar.length(rule);
      // With no action, the first value stays. If the rule has no type, nobody looks at it.
      const std::string code =
          spec_.rules[rule].action
              ? sformat("return yy_action_{}(yyvalues, yyparser{})", rule.index(), arguments_)
          : length == 0 ? "yyvalues.push(YyValue::NONE)"
          : length > 1  ? sformat("yyvalues.truncate(yyvalues.len() - {})", length - 1)
                        : "";
      if (!code.empty()) slots[code].push_back(std::to_string(slot));
    }
    out_ << "#[inline(always)]\n#[allow(unknown_lints, clippy::manual_range_patterns)]";
    write_head("yy_reduce", sformat("yyslot: usize, {}", kStackFormals), "()");
    out_ << "    match yyslot {\n";
    for (const auto& [code, numbers] : slots)
      out_ << "        " << join(numbers, " | ") << " => " << code << ",\n";
    out_ << "        _ => {}\n    }\n    Ok(())\n}\n";
  }

  /// The rule's own values are moved off the stack. Those under them, which a mid-rule action may
  /// name, are borrowed.
  void write_operands(const std::map<int, std::string_view>& types, int first, int last) {
    for (int position = last; position >= first; --position) {
      const auto used = types.find(position);
      out_ << (used == types.end()
                   ? "    yyvalues.pop();\n"
                   : sformat("    let mut {} = match yyvalues.pop() {{ Some({}) => yyvalue, _ => "
                             "unreachable!() }};\n",
                             rust_operand(position), values_.wrapped(used->second, "yyvalue")));
    }
    std::string pattern = "..";
    std::string names;
    for (int position = types.empty() ? first : types.begin()->first; position < first;
         ++position) {
      const auto used = types.find(position);
      pattern +=
          ", " +
          (used == types.end() ? "_" : values_.wrapped(used->second, rust_operand(position)));
      if (used != types.end()) names += rust_operand(position) + ',';
    }
    if (!names.empty())
      out_ << sformat(
          "    let ({0}) = match &mut yyvalues[..] {{ [{1}] => ({0}), _ => unreachable!() }};\n",
          names, pattern);
  }

  void write_action(Rule rule) {
    const RuleInfo& info = spec_.rules[rule];
    const int last = static_cast<int>(info.depth);
    const int first = last + 1 - static_cast<int>(spec_.grammar.length(rule));
    std::string_view type = type_made_by(rule);
    bool is_set = false;
    std::map<int, std::string_view> types;
    info.for_each_reference([&](const Reference& used) {
      if (used.kind != Reference::Kind::value || used.local != 0) return;
      if (used.is_result) type = values_.type_of(used);
      if (!used.is_result) types.emplace(used.position, values_.type_of(used));
      is_set = is_set || used.is_result;
    });
    const bool passes_first = !is_set && !type.empty();
    if (passes_first) types.emplace(first, type);
    const Speller spell = [&](Output& to, const Reference& used) {
      if (used.kind == Reference::Kind::value) {
        to << rust_value(used, first);
        return;
      }
      const Local own{.first = used.is_result ? first : used.position,
                      .last = used.is_result ? last : used.position};
      const Local& place =
          used.local != 0 ? info.locals[static_cast<std::size_t>(used.local - 1)] : own;
      to << sformat("yyparser.span({}, {})", last - place.first, last - place.last);
    };
    out_ << "\n#[inline]";
    write_head(sformat("yy_action_{}", rule.index()), kStackFormals, "()");
    write_operands(types, first, last);
    if (!type.empty()) out_ << "    let mut yyresult: " << type << ";\n";
    int number = 0;
    for (const Local& local : info.locals) {
      ++number;
      if (!local.type.empty())
        out_ << "    let mut yylocal" << number << ": " << local.type << ";\n";
      if (local.action) write_block(*local.action, spell);
    }
    write_block(*info.action, spell);
    out_ << "    yyvalues.push("
         << values_.wrapped(type, passes_first ? rust_operand(first) : "yyresult")
         << ");\n    Ok(())\n}\n";
  }

  void write_token_body(const Code* code, std::string_view type) {
    const auto sets_value = [](const Reference& used) {
      return used.kind == Reference::Kind::value;
    };
    const bool is_set = code != nullptr && std::ranges::any_of(code->references(), sets_value);
    if (!type.empty())
      out_ << "    let mut yyresult: " << type << (is_set ? ";\n" : " = yytext.into();\n");
    if (code != nullptr)
      write_block(*code, [&](Output& to, const Reference& used) {
        to << (sets_value(used) ? "yyresult" : "yyplace");
      });
    out_ << "    Ok(" << values_.wrapped(type, "yyresult") << ")\n";
  }

  void write_token_functions() {
    for (const Goal goal : spec_.lexicon->rules.ids()) {
      const TokenRule& rule = spec_.lexicon->rules[goal];
      if (!needs_token_function(spec_, rule)) continue;
      out_ << "\n#[inline]";
      write_head(sformat("yy_token_{}", goal.index() + 1),
                 sformat("yytext: &'input {}, yyplace: yy::Location",
                         spec_.lexicon->is_utf8 ? "str" : "[u8]"),
                 "YyValue<'input>");
      write_token_body(rule.action ? &spec_.code.token_actions.at(*rule.action) : nullptr,
                       rule.token ? spec_.info(rule.token).type : "");
      out_ << "}\n";
    }
  }

  void write_insert() {
    write_head("yy_insert", "yyterminal: usize, yyplace: yy::Location", "YyValue<'input>");
    out_ << "    match yyterminal {\n";
    for (const Terminal token : spec_.grammar.terminals()) {
      const SymbolInfo& info = spec_.info(token);
      if (!info.inserter) continue;
      out_ << "    " << token.index() << " => {\n";
      write_token_body(&spec_.code.handlers[info.inserter], info.type);
      out_ << "    }\n";
    }
    out_ << "    _ => Ok(YyValue::NONE),\n    }\n}\n";
  }

  const Job& job_;
  const Spec& spec_;
  const RustValues& values_;
  Output& out_;
  std::string formals_;
  std::string arguments_;
};

/// Whether the parser can give the rule's nonterminal a value of its type.
bool makes_value(const Spec& spec, Rule rule) {
  const Grammar& grammar = spec.grammar;
  const std::string_view type = spec.symbols[grammar.symbol(grammar.lhs(rule))].type;
  bool is_set =
      type.empty() || (grammar.length(rule) > 0 && spec.symbols[grammar.rhs(rule)[0]].type == type);
  spec.rules[rule].for_each_reference([&](const Reference& used) {
    is_set = is_set || (used.is_result && used.kind == Reference::Kind::value);
  });
  return is_set;
}

}  // namespace

bool needs_token_function(const Spec& spec, const TokenRule& rule) {
  return rule.action || (rule.token && !spec.info(rule.token).type.empty());
}

void write_rust_actions(const Job& job, const RustValues& values, Output& out) {
  RustActionWriter(job, values, out).write();
}

void check_rust_values(const Spec& spec, Diagnostics& diagnostics) {
  const RustValues values(spec);
  for (const Rule rule : spec.rules.ids()) {
    if (!makes_value(spec, rule)) {
      diagnostics.error(spec.rules[rule].span,
                        sformat("in Rust, this rule must set $$, since {} has a type",
                                spec.grammar.name(spec.grammar.lhs(rule))));
    }
    spec.rules[rule].for_each_reference([&](const Reference& used) {
      if (used.kind == Reference::Kind::value && used.local == 0 && values.type_of(used).empty())
        diagnostics.error(used.span,
                          "in Rust, a value needs a type; declare one with %type or %token");
    });
  }
}

}  // namespace anoa
