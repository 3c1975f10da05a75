#include "front/shorthand_values.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"

namespace anoa {
namespace {

class InstanceTyper {
 public:
  InstanceTyper(const LoweredGrammar& grammar, RuleCollector& rules, SymbolTable& symbols,
                const ValueForms& forms, UserCode& code)
      : grammar_(grammar), rules_(rules), symbols_(symbols), forms_(forms), code_(code) {
    for (const SymbolKey key : symbols.all()) {
      const std::string_view type = symbols[key].info.type;
      if (!type.empty()) spellings_.try_emplace(replace_all(type, " ", ""), type);
    }
  }

  /// An instance is made after its arguments, and a group after its parts.
  void run() && {
    for (const InstanceId id : grammar_.instances.ids()) {
      const std::string type = type_for(grammar_.instances[id]);
      if (!type.empty())
        symbols_.set_type(rules_.symbol_of(id),
                          {.span = grammar_.instances[id].span, .text = spelled(type)});
    }
  }

 private:
  std::string_view type_of(const Operand& operand) {
    if (operand.instance) return symbols_[rules_.symbol_of(operand.instance)].info.type;
    const SymbolKey key = operand.token ? symbols_.find(operand.token) : SymbolKey();
    return key ? symbols_[key].info.type : std::string_view();
  }

  std::string type_for(const Instance& instance) {
    if (instance.tag) return substitute(instance.tag.text, instance.tag_bindings);
    if (instance.sources.empty()) return "";
    const std::string_view part = type_of(instance.sources[0]);
    if (instance.value == Instance::Value::same) {
      const bool agree = std::ranges::all_of(
          instance.sources, [&](const Operand& source) { return type_of(source) == part; });
      return std::string(agree ? part : "");
    }
    const bool is_list = instance.value == Instance::Value::list;
    if (part.empty()) return std::string(!is_list && symbols_.has_types() ? forms_.flag.type : "");
    const ValueForms::Container& container = is_list ? forms_.list : forms_.option;
    if (!container.import.empty()) code_.imports.insert(container.import);
    return replace_all(container.type, "$T", part);
  }

  /// In `%rule pair(A, B) <std::pair<A, B>>`, each parameter stands for its argument's type.
  std::string substitute(std::string_view tag, const ParameterValues& bindings) {
    std::string type;
    while (!tag.empty()) {
      const std::size_t length = std::ranges::find_if_not(tag, is_word_character) - tag.begin();
      const std::string_view piece = tag.substr(0, std::max<std::size_t>(length, 1));
      const auto binding = std::ranges::find(bindings, piece, &ParameterValue::parameter);
      const std::string_view meaning =
          binding == bindings.end() ? piece : type_of(binding->argument);
      // A type can hold its arguments' types twice, and so double in length with each call.
      constexpr std::size_t kLongest = 100'000;
      if (meaning.empty() || type.size() > kLongest) return "";
      type += meaning;
      tag.remove_prefix(piece.size());
    }
    return type;
  }

  /// Types are compared as text, so one that the user has declared keeps that spelling.
  std::string_view spelled(const std::string& type) {
    const auto [slot, is_new] = spellings_.try_emplace(replace_all(type, " ", ""));
    if (is_new)
      slot->second = *code_.added_types.emplace_back(std::make_shared<const std::string>(type));
    return slot->second;
  }

  const LoweredGrammar& grammar_;
  RuleCollector& rules_;
  SymbolTable& symbols_;
  const ValueForms& forms_;
  UserCode& code_;
  std::map<std::string, std::string_view> spellings_;
};

std::string_view form_for(Recipe::Kind kind, const ValueForms& forms, bool is_flag) {
  using enum Recipe::Kind;
  switch (kind) {
    case pass: return forms.assign;
    case absent: return is_flag ? forms.flag.empty : forms.option.empty;
    case present: return is_flag ? forms.flag.single : forms.option.single;
    case empty_list: return forms.list.empty;
    case singleton: return forms.list.single;
    case append: return forms.append;
    case none: break;
  }
  return "";
}

}  // namespace

Code code_from_form(std::string_view form, Span span, Reference result, Reference first,
                    Reference second) {
  Code code{.span = span, .fragments = {"{"}, .is_added = true};
  for (std::size_t sigil = form.find('$'); sigil != std::string_view::npos;
       sigil = form.find('$')) {
    code.fragments.emplace_back(std::string(form.substr(0, sigil)));
    // `$^1` is `$1` where its value may be moved away.
    const bool moves = form[sigil + 1] == '^';
    form.remove_prefix(sigil + (moves ? 2 : 1));
    Reference reference = form[0] == '1' ? first : second;
    reference.use = moves ? Reference::Use::moved : Reference::Use::copied;
    code.fragments.emplace_back(form[0] == '$' ? result : reference);
    form.remove_prefix(1);
  }
  code.fragments.emplace_back(std::string(form));
  code.fragments.emplace_back("}");
  return code;
}

void type_instances(const LoweredGrammar& grammar, RuleCollector& rules, SymbolTable& symbols,
                    const ValueForms& forms, UserCode& code) {
  if (!grammar.instances.empty()) InstanceTyper(grammar, rules, symbols, forms, code).run();
}

void follow_recipe(RuleDraft& rule, const SymbolTable& symbols, const NumberedSymbols& numbered,
                   const ValueForms& forms, bool all_have_values) {
  const auto [kind, operand] = rule.lowered->recipe;
  const std::string_view type = symbols[rule.lhs.symbol].info.type;
  const bool is_default_action = kind == Recipe::Kind::pass && operand == 1;
  if ((type.empty() && !all_have_values) || is_default_action) return;
  const std::string_view form = form_for(kind, forms, !type.empty() && type == forms.flag.type);
  if (form.empty()) return;
  const auto value_at = [&](std::uint32_t position) {
    if (position == 0) return Reference();
    Occurrence& occurrence = rule.rhs[position - 1];
    occurrence.value_used = true;
    return Reference{.span = occurrence.span,
                     .position = static_cast<int>(position),
                     .symbol = numbered.numbers[occurrence.symbol]};
  };
  rule.lhs.value_used = true;
  const Reference result{
      .span = rule.info.span, .is_result = true, .symbol = numbered.numbers[rule.lhs.symbol]};
  const bool appends = kind == Recipe::Kind::append;
  rule.info.action = code_from_form(form, rule.info.span, result, value_at(appends ? 1 : operand),
                                    value_at(appends ? operand : 0));
}

}  // namespace anoa
