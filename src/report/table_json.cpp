#include "report/table_json.hpp"

#include "grammar/first_follow.hpp"
#include "lr/lr0.hpp"
#include "report/json_parts.hpp"
#include "report/lexicon_json.hpp"
#include "report/markup.hpp"
#include "report/state_view.hpp"

namespace anoa {
namespace {

/// The table has lookaheads only where the parser needs them. A reader wants them on every item,
/// as they are what tells split states apart.
std::optional<Lookaheads> kernel_lookaheads(const Table& table, const TableOptions& options) {
  if (options.method == Method::lr0 || options.method == Method::slr) return std::nullopt;
  // The table's automaton may lack shifts that precedence took out.
  const ReadSets reads(table.grammar(), build_lr0(table.grammar(), {options.budget.state_limit}));
  return lalr_lookaheads(table.grammar(), table.automaton(), reads, Demand::all_states);
}

class TableJson {
 public:
  TableJson(const Spec& spec, const Table& table, const TableOptions& options, const PathMap& shown)
      : spec_(spec),
        grammar_(spec.grammar),
        table_(table),
        automaton_(table.automaton()),
        method_(options.method),
        shown_(shown),
        first_(first_sets(grammar_)),
        follow_(follow_sets(grammar_, first_)),
        kernel_lookaheads_(kernel_lookaheads(table, options)) {}

  std::string write() && {
    Json json{{"format", 1},
              {"file", shown_(spec_.sources->main().name())},
              {"method", keyword_of(method_)},
              {"generalized", table_.parsing() == Parsing::generalized},
              {"terminal_count", grammar_.terminal_count()}};
    // An ordered object copies its members when it grows.
    constexpr std::size_t kMembers = 12;
    json.get_ref<Json::object_t&>().reserve(kMembers);
    json["symbols"] = array_of(grammar_.symbols(), [&](Symbol id) { return of_symbol(id); });
    json["rules"] = array_of(grammar_.rules(), [&](Rule id) { return of_rule(id); });
    json["states"] = array_of(table_.states(), [&](State id) { return of_state(id); });
    json["contests"] = array_of(table_.contests().all, [&](auto& one) { return of_contest(one); });
    json["shift_lists"] = std::move(shift_lists_);
    json["terminal_sets"] = std::move(terminal_sets_);
    if (spec_.lexicon) json["scanner"] = lexicon_json(*spec_.lexicon);
    return dump(json, -1);
  }

 private:
  using SetId = Id<struct JsonSetTag>;
  using ListId = Id<struct JsonListTag>;

  static Json text_or_null(std::string_view text) { return text.empty() ? Json() : Json(text); }
  static Json edge(Symbol symbol, State target) {
    return Json::array_t{symbol.index(), target.index()};
  }

  /// Its index in "terminal_sets".
  Json set_number(TerminalView set) {
    const auto [id, is_new] = sets_.intern(set.words());
    if (is_new) terminal_sets_.push_back(array_of(set, index_or_null<TerminalTag>));
    return id.index();
  }

  /// Its index in "shift_lists".
  Json list_number(std::span<const Shift> shifts) {
    const auto [id, is_new] = lists_.intern(std::as_bytes(shifts));
    if (!is_new) return id.index();
    Json& list = shift_lists_.emplace_back(Json::array());
    for (const auto& [terminal, target] : shifts) {
      if (target) list.push_back(edge(Grammar::symbol(terminal), target));
    }
    return id.index();
  }

  Json of_symbol(Symbol symbol) {
    const SymbolInfo& info = spec_.symbols[symbol];
    Json json{{"name", grammar_.name(symbol)}, {"type", text_or_null(info.type)}};
    if (const Nonterminal nonterminal = grammar_.nonterminal(symbol)) {
      json["nullable"] = grammar_.nullable(symbol);
      json["first"] = set_number(first_[nonterminal]);
      json["follow"] = set_number(follow_[nonterminal]);
      return json;
    }
    const auto [level, associativity] = grammar_.precedence(grammar_.terminal(symbol));
    json["identifier"] = text_or_null(info.identifier);
    json["code"] = info.code;
    json["precedence"] = level > 0 ? Json(level) : Json();
    json["associativity"] = level > 0 ? Json(directive_of(associativity)) : Json();
    return json;
  }

  Json of_rule(Rule rule) const {
    const RuleInfo& info = spec_.rules[rule];
    const Line line = spec_.sources->line_of(info.span);
    return {{"lhs", grammar_.symbol(grammar_.lhs(rule)).index()},
            {"rhs", array_of(grammar_.rhs(rule), index_or_null<SymbolTag>)},
            {"precedence_of", index_or_null(grammar_.precedence_of(rule))},
            {"dprec", info.dprec != 0 ? Json(info.dprec) : Json()},
            {"merge", text_or_null(info.merger)},
            {"file", shown_(line.file)},
            {"line", line.number}};
  }

  Json of_kernel_item(State state, Item item) {
    Json lookaheads;
    if (kernel_lookaheads_) {
      const std::size_t position = automaton_.kernel_position(state, item);
      if (const Lookaheads::Set set = kernel_lookaheads_->of_kernel_items[state][position]) {
        lookaheads = set_number(kernel_lookaheads_->sets[set]);
      }
    }
    return Json::array_t{grammar_.rule(item).index(), grammar_.dot(item), lookaheads};
  }

  Json of_reduction(Reduction reduction) {
    const Lookaheads& lookaheads = table_.lookaheads();
    return Json::array_t{automaton_.rule(reduction).index(),
                         lookaheads.has(reduction) ? set_number(lookaheads[reduction]) : Json()};
  }

  Json of_state(State state) {
    const AutomatonParts& parts = automaton_.parts();
    const auto of_item = [&](Item item) { return of_kernel_item(state, item); };
    const auto of_goto = [&](GotoEdge to) {
      return edge(grammar_.symbol(to.nonterminal), to.target);
    };
    return {{"kernel", array_of(automaton_.kernel(state), of_item)},
            {"contests", array_of(table_.contests().of_state[state], index_or_null<ContestTag>)},
            {"shifts", Json::array_t{list_number(parts.own_shifts[state]),
                                     list_number(parts.shared_shifts[automaton_.closure(state)])}},
            {"reductions", array_of(automaton_.reductions(state),
                                    [&](Reduction id) { return of_reduction(id); })},
            {"default", index_or_null(table_.default_reduction(state))},
            {"gotos", array_of(parts.gotos[state], of_goto)}};
  }

  static Json of_action(Action action) {
    if (action.is_reduce()) return action.rule.index();
    return action.is_shift() ? "shift" : "error";
  }

  Json of_contest(const Contest& contest) const {
    const auto of_decision = [&](const Decision& decision) -> Json {
      return {{"rule", decision.rule.index()},
              {"winner", of_action(decision.winner)},
              {"reason", reason_for(grammar_, {contest.terminal, decision})}};
    };
    return {{"terminal", contest.terminal.index()},
            {"actions", array_of(chosen_actions(contest.survivors, table_.parsing()), of_action)},
            {"survivors", array_of(contest.survivors.actions(), of_action)},
            {"conflict", contest.unresolved()},
            {"decisions", array_of(contest.decisions, of_decision)}};
  }

  const Spec& spec_;
  const Grammar& grammar_;
  const Table& table_;
  const Automaton& automaton_;
  Method method_;
  const PathMap& shown_;
  NonterminalSets first_;
  NonterminalSets follow_;
  std::optional<Lookaheads> kernel_lookaheads_;
  Interner<SetId, Word> sets_;
  Interner<ListId, std::byte> lists_;
  Json terminal_sets_ = Json::array();
  Json shift_lists_ = Json::array();
};

}  // namespace

std::string table_json(const Spec& spec, const Table& table, const TableOptions& options,
                       const PathMap& shown) {
  return TableJson(spec, table, options, shown).write();
}

}  // namespace anoa
