#include "lower/instances.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/utf8.hpp"

// NOLINTBEGIN(misc-no-recursion): the parser has bounded the depth of calls and groups.
namespace anoa {
namespace {

const Operand* find_binding(const ParameterValues& bindings, const Token& token) {
  if (token.kind != Token::Kind::identifier) return nullptr;
  const auto found = std::ranges::find(bindings, token.text, &ParameterValue::parameter);
  return found == bindings.end() ? nullptr : &found->argument;
}

/// Names hold their arguments' names, and so could double in length with each call.
std::string shortened(std::string name) {
  constexpr std::size_t kLongest = 200;
  if (name.size() <= kLongest) return name;
  name.resize(character_start(name, kLongest));
  return name + "...";
}

bool has_action(const Alternative& alternative) {
  if (alternative.elements.empty()) return false;
  const Element& last = alternative.elements.back();
  return !last.shorthand && last.token.kind == Token::Kind::code;
}

}  // namespace

std::size_t principal_of(std::span<const Operand> operands) {
  const auto is_named = [](const Operand& operand) { return static_cast<bool>(operand.name); };
  const auto is_no_literal = [](const Operand& operand) {
    return operand.instance || operand.token.kind == Token::Kind::identifier;
  };
  for (const auto stands_out : {+is_named, +is_no_literal}) {
    if (std::ranges::count_if(operands, stands_out) != 1) continue;
    return std::ranges::find_if(operands, stands_out) - operands.begin();
  }
  return 0;
}

Instantiator::Instantiator(const SyntaxTree& tree, LoweredGrammar& grammar,
                           Diagnostics& diagnostics)
    : grammar_(grammar), diagnostics_(diagnostics) {
  for (const Statement& statement : tree.statements) {
    if (const auto* definition = std::get_if<RuleDefinition>(&statement.content)) {
      if (!definition->parameters.empty()) define(*definition);
    } else if (const auto* declaration = std::get_if<Declaration>(&statement.content)) {
      if (declaration->directive == Directive::no_stdlib) has_library_ = false;
      for (const SymbolEntry& entry : declaration->entries) {
        if (entry.alias) names_of_aliases_.emplace(entry.alias.text, entry.symbol.text);
      }
    }
  }
}

void Instantiator::define(const RuleDefinition& definition) {
  const Token& name = definition.group.lhs;
  std::set<std::string_view> parameters;
  for (const Token& parameter : definition.parameters) {
    if (parameters.insert(parameter.text).second) continue;
    diagnostics_.error(parameter.span,
                       sformat("{} has two parameters called {}", name.text, parameter.text));
  }
  for (auto [other, end] = definitions_.equal_range(name.text); other != end; ++other) {
    if (other->second->parameters.size() != definition.parameters.size()) continue;
    diagnostics_
        .error(name.span, sformat("{} with {} is already defined", name.text,
                                  counted(definition.parameters.size(), "parameter")))
        .note(other->second->group.lhs.span, "defined here");
    return;
  }
  definitions_.emplace(name.text, &definition);
}

void Instantiator::report_unused_definitions() const {
  for (const auto& [name, definition] : definitions_) {
    if (called_.contains(definition)) continue;
    diagnostics_.warn(Warning::other, definition->group.lhs.span,
                      sformat("{} is useless: no rule calls it", name));
  }
}

Operand Instantiator::resolve(const Element& element, const ParameterValues& bindings) {
  if (element.shorthand) {
    return element.shorthand->kind == Shorthand::Kind::group ? resolve_group(element, bindings)
                                                             : resolve_call(element, bindings);
  }
  const Operand* argument = find_binding(bindings, element.token);
  Operand operand = argument != nullptr ? *argument : Operand{element.token};
  operand.name = element.name;
  operand.spelling = element.token.text;
  return operand;
}

Operand Instantiator::resolve_call(const Element& element, const ParameterValues& bindings) {
  const Shorthand& call = *element.shorthand;
  const bool is_suffix = call.kind == Shorthand::Kind::suffix;
  std::string_view callee = is_suffix ? rule_for_suffix(element.token.text) : element.token.text;
  if (const Operand* bound = find_binding(bindings, element.token);
      bound != nullptr && !bound->instance) {
    callee = bound->token.text;
  }
  Source source = find_callee(element, callee, call.arguments.size());
  for (const Element& argument : call.arguments)
    source.arguments.push_back(resolve(argument, bindings));

  Operand operand{
      .token = {.span = call.span}, .name = element.name, .spelling = element.token.text};
  Instance instance{.span = call.span, .tag = element.tag};
  if (is_suffix) {
    const Operand& repeated = source.arguments[0];
    instance.name = name_of(repeated) + std::string(element.token.text);
    operand.spelling = repeated.spelling;
  } else {
    instance.name = name_of_call(callee, source.arguments);
  }
  if (instance.tag) instance.tag_bindings = bindings;
  std::string key = key_of_call(source, element.tag);
  if (instance.tag) {
    for (const ParameterValue& binding : bindings) key += key_of(binding.argument);
  }
  operand.instance = instantiate(std::move(key), std::move(instance), std::move(source));
  return operand;
}

Operand Instantiator::helper(const LibraryRule& rule, InstanceId user) {
  Source source{.library = &rule, .arguments = sources_[user].arguments};
  const Instance& model = grammar_.instances[user];
  Instance instance{.name = model.name.ends_with('*') ? name_of(source.arguments[0]) + "+"
                                                      : name_of_call(rule.name, source.arguments),
                    .span = model.span,
                    .tag = model.tag,
                    .tag_bindings = model.tag_bindings};
  Operand operand{.token = {.span = model.span}};
  std::string key = key_of_call(source, model.tag);
  for (const ParameterValue& binding : model.tag_bindings) key += key_of(binding.argument);
  operand.instance = instantiate(std::move(key), std::move(instance), std::move(source));
  return operand;
}

Operand Instantiator::resolve_group(const Element& element, const ParameterValues& bindings) {
  const Shorthand& group = *element.shorthand;
  Operand operand{.token = {.span = group.span}, .name = element.name};
  Instance instance{.span = group.span,
                    .inlining = Inlining::on_conflict,
                    .value = Instance::Value::same,
                    .tag = element.tag,
                    .tag_bindings = bindings};
  std::string key = sformat("<{}>", element.tag.text);
  std::vector<std::string> alternatives;
  std::set<std::string_view> principal_names;
  bool is_plain = !element.tag || bindings.empty();
  for (const Alternative& alternative : group.alternatives) {
    std::vector<Operand> operands;
    std::vector<std::string> names;
    for (const Element& part : alternative.elements) {
      if (!part.shorthand && !part.token.is_symbol()) continue;
      key += key_of(operands.emplace_back(resolve(part, bindings)));
      names.push_back(name_of(operands.back()));
    }
    is_plain = is_plain && operands.size() == alternative.elements.size() &&
               std::ranges::all_of(alternative.modifiers, [](const Declaration& modifier) {
                 return modifier.directive == Directive::empty;
               });
    alternatives.push_back(names.empty() ? "%empty" : join(names, " "));
    const std::size_t principal = principal_of(operands);
    key += sformat("|{}", principal);
    if (has_action(alternative)) {
      principal_names.emplace();
    } else {
      instance.sources.push_back(operands.empty() ? Operand() : operands[principal]);
      principal_names.insert(instance.sources.back().name ? instance.sources.back().name.text : "");
    }
  }
  // `('=' sum[value])?` is known to the action around it as `$value`.
  if (principal_names.size() == 1) operand.spelling = *principal_names.begin();
  if (!is_plain) {
    key += sformat("@{}", group.span.begin);
    for (const ParameterValue& binding : bindings) key += key_of(binding.argument);
  }
  instance.name = sformat("({})", join(alternatives, " | "));
  instance.bindings = bindings;
  operand.instance = instantiate(std::move(key), std::move(instance), {.group = &group});
  return operand;
}

Instantiator::Source Instantiator::find_callee(const Element& element, std::string_view name,
                                               std::size_t arity) {
  const auto [first, end] = definitions_.equal_range(name);
  for (auto own = first; own != end; ++own) {
    if (own->second->parameters.size() != arity) continue;
    called_.insert(own->second);
    return {.definition = own->second};
  }
  const LibraryRule* library = has_library_ ? find_library_rule(name) : nullptr;
  if (library != nullptr && library->arity == arity) return {.library = library};
  if (reported_.insert(element.shorthand->span).second) report_wrong_call(element, name, arity);
  return {};
}

void Instantiator::report_wrong_call(const Element& element, std::string_view name,
                                     std::size_t arity) {
  const Span span = element.shorthand->span;
  const auto own = definitions_.find(name);
  const LibraryRule* library = find_library_rule(name);
  const auto wrong_arity = [&](std::size_t wanted) -> Diagnostic& {
    return diagnostics_.error(
        span, sformat("{} takes {}, and is given {}", name, counted(wanted, "argument"), arity));
  };
  if (own != definitions_.end()) {
    wrong_arity(own->second->parameters.size()).note(own->second->group.lhs.span, "defined here");
  } else if (library != nullptr && has_library_) {
    wrong_arity(library->arity);
  } else if (library != nullptr) {
    diagnostics_.error(
        span, sformat("this calls {}, which %no-stdlib has dropped; define it with %rule", name));
  } else {
    std::vector<std::string_view> known;
    for (const auto& definition : definitions_) known.push_back(definition.first);
    for (const LibraryRule& rule : library_rules()) known.push_back(rule.name);
    const std::string_view closest = closest_match(name, known);
    diagnostics_
        .error(span, sformat("no rule with parameters is called {}{}", name,
                             closest.empty() ? "; for a group, put a blank before the '('" : ""))
        .did_you_mean(closest);
  }
}

InstanceId Instantiator::instantiate(std::string key, Instance instance, Source source) {
  const auto [slot, is_new] = by_key_.try_emplace(std::move(key), InstanceId(sources_.size()));
  if (!is_new) return slot->second;
  if (const LibraryRule* library = source.library) {
    instance.inlining = library->inlining;
    instance.value = library->value;
    instance.sources = {source.arguments[library->source]};
  } else if (const RuleDefinition* definition = source.definition) {
    instance.inlining = definition->inline_keyword ? Inlining::always : Inlining::never;
    for (std::size_t i = 0; i < source.arguments.size(); ++i) {
      instance.bindings.push_back({definition->parameters[i].text, source.arguments[i]});
    }
    if (!instance.tag) {
      instance.tag = definition->tag;
      instance.tag_bindings = instance.bindings;
    }
  }
  instance.name = shortened(std::move(instance.name));
  // Groups that differ only in their actions would have one name.
  if (const std::size_t count = ++name_counts_[instance.name]; count > 1)
    instance.name += sformat("#{}", count);
  grammar_.instances.push_back(std::move(instance));
  return sources_.push_back(std::move(source));
}

std::string Instantiator::key_of(const Operand& operand) const {
  if (operand.instance) return sformat(" #{}", operand.instance.index());
  if (operand.token.kind == Token::Kind::character) return sformat(" '{}", operand.token.value);
  const auto alias = names_of_aliases_.find(operand.token.text);
  return sformat(" {}", alias == names_of_aliases_.end() ? operand.token.text : alias->second);
}

std::string Instantiator::key_of_call(const Source& source, const Token& tag) const {
  std::string key = source.definition != nullptr
                        ? sformat("%{}", source.definition->group.lhs.text)
                        : std::string(source.library != nullptr ? source.library->name : "");
  for (const Operand& argument : source.arguments) key += key_of(argument);
  return sformat("{}<{}>", key, tag.text);
}

std::string Instantiator::name_of(const Operand& operand) const {
  return operand.instance ? grammar_.instances[operand.instance].name
                          : std::string(operand.token.text);
}

std::string Instantiator::name_of_call(std::string_view callee,
                                       std::span<const Operand> arguments) const {
  std::vector<std::string> names;
  for (const Operand& argument : arguments) names.push_back(name_of(argument));
  return sformat("{}({})", callee, join(names, ", "));
}

}  // namespace anoa
// NOLINTEND(misc-no-recursion)
