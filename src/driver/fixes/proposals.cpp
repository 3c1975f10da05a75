#include "driver/fixes/proposals.hpp"

#include <set>

#include "base/text.hpp"

namespace anoa {
namespace {

using MaybeEdit = std::optional<GrammarEdit>;
using LevelPlace = GrammarEdit::Level::Place;

class Proposer {
 public:
  Proposer(const Spec& spec, const SyntaxTree& tree, const Table& table,
           const Explanation& explanation)
      : spec_(spec),
        grammar_(spec.grammar),
        source_(spec.sources->main()),
        tree_(tree),
        table_(table),
        explanation_(explanation),
        first_(explanation.conflicts[0]) {
    for (const Conflict& conflict : explanation.conflicts) {
      terminals_.insert(conflict.terminal);
      for (const Action action : conflict.actions) {
        if (action.is_reduce()) rules_.insert(action.rule);
      }
    }
  }

  Proposals propose() && {
    constexpr std::size_t kFurthestMove = 3;
    if (explanation_.removed_by) {
      add(stronger_method(*explanation_.removed_by));
      return std::move(proposals_);
    }
    const bool is_ambiguous = explanation_.diagnosis == Diagnosis::ambiguous;
    const bool is_choice = is_ambiguous && first_.actions[0].is_shift();
    const bool is_of_operators = is_choice && is_operator_conflict(table_, first_);
    const std::set<Nonterminal> hidden =
        is_of_operators ? hidden_operators() : std::set<Nonterminal>();
    if (!hidden.empty()) {
      add(inline_operators(hidden));
    } else if (is_of_operators) {
      add(declare_operators());
    }
    for (std::size_t distance = 1; distance <= kFurthestMove; ++distance)
      add(move_actions(distance));
    // An ambiguity stays however the rules are cut up.
    if (!is_ambiguous) {
      add(turn_list_around());
      add(inline_reduced());
    }
    // Precedence would only hide that the parser rejects sentences, or groups operators wrongly.
    if (is_choice && !is_of_operators && !explanation_.lost) add(prefer_shift());
    add(reserve_keyword());
    return std::move(proposals_);
  }

 private:
  struct Written {
    const RuleGroup* group = nullptr;
    const Alternative* alternative = nullptr;
    const Statement* statement = nullptr;
  };

  void add(MaybeEdit edit) {
    if (edit) proposals_.edits.push_back(std::move(*edit));
  }

  Written written(Rule rule) const {
    for (const Statement& statement : tree_.statements) {
      const auto* group = std::get_if<RuleGroup>(&statement.content);
      if (group == nullptr) continue;
      const auto found =
          std::ranges::find(group->alternatives, spec_.rules[rule].origin.span, &Alternative::span);
      if (found != group->alternatives.end()) return {group, &*found, &statement};
    }
    return {};
  }

  std::vector<std::string> without_precedence(const std::set<Terminal>& terminals) const {
    std::vector<std::string> names;
    for (const Terminal token : terminals) {
      if (grammar_.precedence(token).level == 0) names.push_back(grammar_.name(token));
    }
    return names;
  }

  std::string unused_name(std::string name) const {
    while (std::ranges::count(grammar_.definition().names, name) > 0) name += '_';
    return name;
  }

  void add_prec(Rule rule, std::string_view marker, GrammarEdit& edit) const {
    const std::uint32_t end = spec_.rules[rule].origin.span.end;
    edit.merge({.changes = {{{end, end}, sformat(" %prec {}", marker)}}});
    edit.description += sformat("  {} %prec {}\n", describe(grammar_, rule), marker);
  }

  GrammarEdit stronger_method(Method method) const {
    const std::string line = sformat("%define lr.type {}", keyword_of(method));
    const std::uint32_t end = end_of_declarations(tree_, source_);
    FixIt change{{end, end}, line + '\n'};
    for (const Statement& statement : tree_.statements) {
      const auto* known = std::get_if<Declaration>(&statement.content);
      if (known != nullptr && known->directive == Directive::define &&
          known->operands[0].text == "lr.type")
        change = {known->span, line};
    }
    return {sformat("Use a stronger method:\n  {}\n", line), {change}};
  }

  static void declare_left(std::vector<std::string> names, GrammarEdit& edit) {
    if (names.empty()) return;
    edit.description += sformat(
        "Declare how the operators group. A later line binds tighter, and %right is the other "
        "way:\n  %left {}\n",
        join(names, " "));
    edit.levels.push_back({LevelPlace::highest, "%left", std::move(names)});
  }

  GrammarEdit declare_operators() const {
    std::set<Terminal> operators = terminals_;
    std::set<Rule> unmarked;
    for (const Rule rule : rules_) {
      if (const Terminal token = grammar_.precedence_of(rule)) operators.insert(token);
      if (!grammar_.precedence_of(rule)) unmarked.insert(rule);
    }
    std::vector<std::string> names = without_precedence(operators);
    const std::string marker = unused_name("ADJACENT");
    if (!unmarked.empty()) names.push_back(marker);
    GrammarEdit edit;
    declare_left(std::move(names), edit);
    for (const Rule rule : unmarked) add_prec(rule, marker, edit);
    return edit;
  }

  /// The nonterminals that stand for an operator's token, in rules that have no precedence.
  std::set<Nonterminal> hidden_operators() const {
    std::set<Nonterminal> hidden;
    for (const Rule rule : rules_) {
      const std::span<const Symbol> rhs = grammar_.rhs(rule);
      if (grammar_.precedence_of(rule) || rhs.size() < 2) continue;
      const Nonterminal middle = grammar_.nonterminal(rhs[rhs.size() - 2]);
      const auto has_token = [&](Rule choice) {
        return static_cast<bool>(grammar_.precedence_of(choice)) && !spec_.rules[choice].has_prec &&
               grammar_.is_terminal(grammar_.rhs(choice)[0]);
      };
      if (middle && rhs.back() != grammar_.symbol(middle) &&
          std::ranges::all_of(grammar_.rules_of(middle), has_token))
        hidden.insert(middle);
    }
    return hidden;
  }

  /// Needs all the rules of `nonterminal` in one place.
  bool make_inline(Nonterminal nonterminal, GrammarEdit& edit) const {
    const std::span<const Rule> rules = grammar_.rules_of(nonterminal);
    const auto [group, alternative, statement] = written(rules[0]);
    if (group == nullptr || spec_.rules[rules[0]].is_midrule() ||
        written(rules.back()).group != group)
      return false;
    edit.changes.push_back({{group->lhs.span.begin, group->lhs.span.begin}, "%rule %inline "});
    const Token& last = tree_.tokens_in(statement->tokens).back();
    if (last.text != ";") edit.changes.push_back({{last.span.end, last.span.end}, ";"});
    edit.description += sformat("  %rule %inline {}: ...\n", grammar_.name(nonterminal));
    return true;
  }

  MaybeEdit inline_operators(const std::set<Nonterminal>& hidden) const {
    const std::string& name = grammar_.name(*hidden.begin());
    GrammarEdit edit{
        sformat("A rule has the precedence of its last token, but here the operator is inside {0}, "
                "where precedence cannot see it. Have {0} written out wherever it is used:\n",
                name)};
    std::set<Terminal> operators = terminals_;
    for (const Nonterminal nonterminal : hidden) {
      if (!make_inline(nonterminal, edit)) return std::nullopt;
      for (const Rule rule : grammar_.rules_of(nonterminal))
        operators.insert(grammar_.precedence_of(rule));
    }
    declare_left(without_precedence(operators), edit);
    return edit;
  }

  MaybeEdit inline_reduced() const {
    std::set<Nonterminal> reduced;
    for (const Rule rule : rules_) reduced.insert(grammar_.lhs(rule));
    GrammarEdit edit{
        "Let the parser decide later, by having these rules written out wherever they are used. "
        "Their actions then run later too:\n"};
    const bool is_possible =
        std::ranges::all_of(reduced, [&](Nonterminal one) { return make_inline(one, edit); });
    return is_possible ? MaybeEdit(std::move(edit)) : std::nullopt;
  }

  MaybeEdit prefer_shift() const {
    const auto is_unfit = [&](Rule rule) {
      return grammar_.precedence(rule).level > 0 || spec_.rules[rule].is_midrule();
    };
    if (std::ranges::any_of(rules_, is_unfit)) return std::nullopt;
    const std::string marker = unused_name("SHORTER");
    const std::vector<std::string> bare = without_precedence(terminals_);
    GrammarEdit edit{
        sformat("To say that reading on is meant, declare before any other precedence:\n  "
                "%precedence {}\n{}and write:\n",
                marker, bare.empty() ? "" : sformat("  %precedence {}\n", join(bare, " "))),
        {},
        {{LevelPlace::lowest, "%precedence", {marker}}, {LevelPlace::low, "%precedence", bare}}};
    for (const Rule rule : rules_) add_prec(rule, marker, edit);
    return edit;
  }

  /// The action at `position`, from 1, moves right by `distance`, and the numbers in `$2` follow.
  void renumber(Span alternative, int position, int distance, GrammarEdit& edit) const {
    for (const RuleInfo& rule : spec_.rules) {
      if (rule.origin.span != alternative || !rule.action) continue;
      for (const Reference& reference : rule.action->references()) {
        const std::string_view text = source_.text(reference.span);
        const std::string number = std::to_string(reference.position);
        const bool is_numbered =
            text.ends_with(number) && !is_word_character(text[text.size() - number.size() - 1]);
        if (!is_numbered || reference.position < position ||
            reference.position > position + distance)
          continue;
        edit.merge(
            {.changes = {
                 {Span::between(reference.span.end - number.size(), reference.span.end),
                  std::to_string(reference.position == position ? position + distance
                                                                : reference.position - 1)}}});
      }
    }
  }

  bool move_action(Rule rule, std::size_t distance, GrammarEdit& edit) const {
    const RuleInfo& info = spec_.rules[rule];
    const Alternative* alternative = written(rule).alternative;
    if (alternative == nullptr || !info.action ||
        info.depth + distance >= alternative->elements.size())
      return false;
    const std::span<const Element> moved =
        std::span(alternative->elements).subspan(info.depth, distance + 1);
    const auto is_plain_symbol = [](const Element& one) {
      return one.token.kind != Token::Kind::code && !one.shorthand;
    };
    // At the end of its rule, it would set that rule's value.
    const bool sets_value = std::ranges::any_of(info.action->references(), &Reference::is_result);
    if (moved[0].token.span != info.action->span || moved[0].tag || moved[0].name ||
        !std::ranges::all_of(moved.subspan(1), is_plain_symbol) ||
        (sets_value && &moved.back() == &alternative->elements.back()))
      return false;
    const std::uint32_t end = (moved.back().name ? moved.back().name : moved.back().token).span.end;
    edit.changes.push_back({{info.action->span.begin, moved[1].token.span.begin}, ""});
    edit.changes.push_back({{end, end}, sformat(" {}", source_.text(info.action->span))});
    renumber(alternative->span, static_cast<int>(info.depth) + 1, static_cast<int>(distance), edit);
    edit.description +=
        sformat("  move the action on line {} behind {}\n",
                source_.line_at(info.action->span.begin).number, moved.back().token.text);
    return true;
  }

  MaybeEdit move_actions(std::size_t distance) const {
    GrammarEdit edit{
        "The parser must choose a rule before it runs an action in the middle of it. If the action "
        "can wait until more is read:\n"};
    for (const Rule rule : rules_) {
      if (spec_.rules[rule].is_midrule() && !move_action(rule, distance, edit)) return std::nullopt;
    }
    return edit.changes.empty() ? std::nullopt : MaybeEdit(std::move(edit));
  }

  /// `list: item | item ',' list` cannot be followed by a ','.
  MaybeEdit turn_list_around() {
    const Rule last = first_.actions[1].rule;
    const Nonterminal list = grammar_.lhs(last);
    std::vector<Symbol> longer(grammar_.rhs(last).begin(), grammar_.rhs(last).end());
    longer.insert(longer.end(), {Grammar::symbol(first_.terminal), grammar_.symbol(list)});
    const std::span<const Rule> rules = grammar_.rules_of(list);
    const auto recursive = std::ranges::find_if(
        rules, [&](Rule rule) { return std::ranges::equal(grammar_.rhs(rule), longer); });
    if (!first_.actions[0].is_shift() || rules.size() != 2 || recursive == rules.end())
      return std::nullopt;
    std::string turned = sformat("{} {}", grammar_.name(list), grammar_.name(first_.terminal));
    for (const Symbol symbol : grammar_.rhs(last)) turned += ' ' + grammar_.name(symbol);
    const std::string description = sformat(
        "At a {0}, the parser cannot tell whether {1} goes on or has ended. With the recursion on "
        "the left, it need not. Write:\n  {1}: {2}\nin place of:\n  {3}\n",
        grammar_.name(first_.terminal), grammar_.name(list), turned,
        describe(grammar_, *recursive));
    if (!spec_.rules[*recursive].action)
      return GrammarEdit{description, {{spec_.rules[*recursive].origin.span, turned}}};
    proposals_.advice = description + "Its action has to change with it.\n";
    return std::nullopt;
  }

  /// The token is both a keyword and one choice of a rule such as `name: ID | KEYWORD`.
  MaybeEdit reserve_keyword() const {
    const Symbol token = Grammar::symbol(first_.terminal);
    const State target = table_.automaton().shift_target(first_.state, first_.terminal);
    if (!first_.actions[0].is_shift() || !target || terminals_.size() > 1 ||
        grammar_.name(token).starts_with('\''))
      return std::nullopt;
    const std::span<const Item> kernel = table_.automaton().kernel(target);
    const auto alone = std::ranges::find_if(
        kernel, [&](Item item) { return grammar_.length(grammar_.rule(item)) == 1; });
    const auto is_use = [&](Rule rule) {
      return std::ranges::count(grammar_.rhs(rule), token) > 0;
    };
    if (alone == kernel.end() || std::ranges::count_if(grammar_.rules(), is_use) < 2)
      return std::nullopt;
    const Rule rule = grammar_.rule(*alone);
    const auto [group, alternative, statement] = written(rule);
    if (group == nullptr || group->alternatives.size() < 2) return std::nullopt;
    const std::size_t index = alternative - group->alternatives.data();
    const Span cut =
        index > 0 ? Span{tree_.tokens[alternative->tokens.begin].span.begin, alternative->span.end}
                  : Span{alternative->span.begin,
                         tree_.tokens[group->alternatives[1].tokens.begin].span.end};
    return GrammarEdit{
        sformat("{} is both a keyword and a choice of {}. To reserve the keyword, remove:\n  {}\n",
                grammar_.name(token), grammar_.name(grammar_.lhs(rule)), describe(grammar_, rule)),
        {{cut, ""}}};
  }

  const Spec& spec_;
  const Grammar& grammar_;
  const SourceFile& source_;
  const SyntaxTree& tree_;
  const Table& table_;
  const Explanation& explanation_;
  const Conflict& first_;
  std::set<Terminal> terminals_;
  std::set<Rule> rules_;  // Those that the conflicts reduce by.
  Proposals proposals_;
};

}  // namespace

Proposals propose_fixes(const Spec& spec, const SyntaxTree& tree, const Table& table,
                        const Explanation& explanation) {
  return Proposer(spec, tree, table, explanation).propose();
}

}  // namespace anoa
