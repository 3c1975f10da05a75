#include "front/substitution.hpp"

#include <algorithm>

#include "front/shorthand_values.hpp"
#include "front/trees.hpp"

namespace anoa {
namespace {

bool is_on_stack(const Reference& reference) {
  return !reference.is_result && reference.local == 0;
}

bool is_the_users(const std::optional<Code>& code) { return code && !code->is_added; }

bool runs_users_code(const RuleInfo& rule) {
  return is_the_users(rule.action) ||
         std::ranges::any_of(rule.locals, is_the_users, &Local::action);
}

void shift(RuleInfo& rule, int distance) {
  rule.for_each_reference([&](Reference& reference) {
    if (is_on_stack(reference)) reference.position += distance;
  });
  for (Local& local : rule.locals) {
    local.first += distance;
    local.last += distance;
  }
  rule.depth += distance;
}

template <class T>
void splice(std::vector<T>& all, std::size_t position, const std::vector<T>& parts) {
  const auto next = all.erase(all.begin() + static_cast<std::ptrdiff_t>(position));
  all.insert(next, parts.begin(), parts.end());
}

}  // namespace

/// `$$ = $1`, if that means anything in `rule`.
std::optional<Code> Substitution::default_action(const LooseRule& rule) const {
  if (rule.production.rhs.empty()) return std::nullopt;
  const Symbol lhs = spec_.grammar.symbol(rule.production.lhs);
  const Symbol first = rule.production.rhs[0];
  const bool agree = spec_.values.all_have_values || symbols_[lhs].type == symbols_[first].type;
  if (!has_value(lhs) || !agree) return std::nullopt;
  const Span span = rule.info.span;
  return code_from_form(spec_.values.forms->assign, span,
                        {.span = span, .is_result = true, .symbol = lhs},
                        {.span = span, .position = 1, .symbol = first});
}

/// The locals of the alternative, and then its own value. They count from `first_number`.
std::vector<Local> Substitution::inner_locals(int first_number) const {
  RuleInfo inner = inner_.info;
  if (is_the_users(inner.action) && !inner.preset && spec_.values.forms->presets_result) {
    inner.preset = default_action(inner_);
  }
  shift(inner, place_ - 1);
  const int own = first_number + static_cast<int>(inner.locals.size());
  inner.for_each_reference([&](Reference& reference) {
    if (reference.local != 0) reference.local += first_number - 1;
    if (!std::exchange(reference.is_result, false)) return;
    reference.local = own;
    reference.use = Reference::Use::copied;
    // The nonterminal may soon be gone.
    if (reference.symbol && reference.cast.empty())
      reference.cast = symbols_[reference.symbol].type;
    reference.symbol = {};
  });
  inner.locals.push_back({symbols_[inner_symbol()].type, place_, place_ + length() - 1,
                          std::move(inner.preset), std::move(inner.action)});
  return std::move(inner.locals);
}

/// Whether `outer` reads something of the symbol that is not simply on the stack.
bool Substitution::needs_locals(const RuleInfo& outer) const {
  const bool value_is_first = length() > 0 && !inner_.info.action;
  bool needs = false;
  outer.for_each_reference([&](const Reference& reference) {
    if (!is_on_stack(reference) || reference.position != place_) return;
    needs = needs || (reference.kind == Reference::Kind::value ? !value_is_first : length() != 1);
  });
  return needs;
}

/// Locals are in the order in which they end.
std::size_t Substitution::locals_before(const RuleInfo& outer) const {
  return std::ranges::count_if(outer.locals,
                               [&](const Local& local) { return local.last < place_; });
}

void Substitution::redirect(Reference& reference, int local) const {
  const bool is_value = reference.kind == Reference::Kind::value;
  const bool stays = local == 0 || (is_value && length() > 0 && !inner_.info.action);
  if (!stays) reference.local = local;
  if (!is_value || !reference.symbol) return;
  const std::string_view type = symbols_[reference.symbol].type;
  const bool same_type = stays && symbols_[inner_.production.rhs[0]].type == type;
  reference.symbol = same_type ? inner_.production.rhs[0] : Symbol();
  if (!same_type && reference.cast.empty()) reference.cast = type;
}

void Substitution::rewrite(RuleInfo& outer, std::vector<Local> added) const {
  const int before = static_cast<int>(locals_before(outer));
  const int count = static_cast<int>(added.size());
  outer.for_each_reference([&](Reference& reference) {
    if (reference.local > before) reference.local += count;
    if (!is_on_stack(reference) || reference.position < place_) return;
    if (reference.position == place_) return redirect(reference, count == 0 ? 0 : before + count);
    reference.position += length() - 1;
  });
  for (Local& local : outer.locals) {
    if (local.first > place_) local.first += length() - 1;
    if (local.last >= place_) local.last += length() - 1;
  }
  outer.locals.insert(outer.locals.begin() + before, std::move_iterator(added.begin()),
                      std::move_iterator(added.end()));
  outer.depth += length() - 1;
}

LooseRule Substitution::into_rule(LooseRule outer) const {
  RuleInfo& info = outer.info;
  // The parser's own `$$ = $1` would no longer find the value of the first symbol.
  const bool hides_first = place_ == 1 && (length() == 0 || inner_.info.action);
  if (!info.action && (hides_first || runs_users_code(inner_.info))) {
    info.action = default_action(outer);
    // Only a rule with an action runs the code of its locals.
    if (!info.action && runs_users_code(inner_.info))
      info.action = code_from_form("", info.span, {});
  } else if (hides_first && is_the_users(info.action) && !info.preset &&
             spec_.values.forms->presets_result) {
    info.preset = default_action(outer);
  }
  const bool has_locals = runs_users_code(inner_.info) || needs_locals(info);
  rewrite(info, has_locals ? inner_locals(static_cast<int>(locals_before(info)) + 1)
                           : std::vector<Local>());
  splice(outer.production.rhs, place_ - 1, inner_.production.rhs);
  splice(info.uses, place_ - 1, inner_.info.uses);
  substitute_parts(info.parts, place_ - 1, inner_.info.parts);
  if (inner_.info.has_prec && !std::exchange(info.has_prec, true)) {
    outer.production.precedence_of = inner_.production.precedence_of;
  }
  return outer;
}

bool Substitution::disturbs(const RuleInfo& midrule, std::size_t index) const {
  const int place = place_ - (static_cast<int>(index) - static_cast<int>(midrule.depth));
  bool looks = std::ranges::any_of(midrule.locals,
                                   [&](const Local& local) { return local.first <= place + 1; });
  midrule.for_each_reference([&](const Reference& reference) {
    looks = looks || (is_on_stack(reference) && reference.position <= place);
  });
  return looks;
}

std::optional<RuleInfo> Substitution::into_midrule(RuleInfo midrule, std::size_t index) const {
  shift(midrule, static_cast<int>(index) - static_cast<int>(midrule.depth));
  std::vector<Local> added;
  if (needs_locals(midrule)) {
    if (runs_users_code(inner_.info)) return std::nullopt;
    added = inner_locals(static_cast<int>(locals_before(midrule)) + 1);
  }
  rewrite(midrule, std::move(added));
  // The values are still wanted at the end of the rule.
  midrule.for_each_reference([](Reference& reference) {
    if (reference.use == Reference::Use::moved) reference.use = Reference::Use::copied;
  });
  return midrule;
}

}  // namespace anoa
