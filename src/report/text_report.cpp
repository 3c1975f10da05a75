#include "report/text_report.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "report/state_view.hpp"

namespace anoa {
namespace {

class TextReport {
 public:
  TextReport(const Spec& spec, const Table& table, ReportParts parts)
      : spec_(spec), grammar_(spec.grammar), table_(table), parts_(parts), uses_(find_uses()) {
    for (const std::string& name : grammar_.definition().names) {
      widths_.push_back(display_width(name));
    }
  }

  std::string write() && {
    write_useless();
    write_conflicts();
    write_grammar();
    write_terminals();
    write_nonterminals();
    for (const State state : table_.states()) write_state(state);
    return std::move(text_);
  }

 private:
  template <class... Parts>
  void put(const Parts&... parts) {
    (text_.append(parts), ...);
  }
  template <class Tag>
  static std::string number(Id<Tag> id) {
    return std::to_string(id.index());
  }

  Jagged<Symbol, Rule> find_uses() const {
    std::vector<std::pair<Symbol, Rule>> uses;
    IdVector<Symbol, Rule> last(grammar_.symbol_count());
    for (const Rule rule : grammar_.rules()) {
      for (const Symbol symbol : grammar_.rhs(rule)) {
        if (std::exchange(last[symbol], rule) != rule) uses.emplace_back(symbol, rule);
      }
    }
    return {grammar_.symbol_count(), uses};
  }

  void begin_section(std::string_view title) {
    if (!text_.empty()) put("\n\n");
    put(title, "\n\n");
    previous_lhs_ = {};
  }

  void write_lhs(std::size_t rule, std::string_view lhs) {
    constexpr std::size_t kNumberWidth = 3;
    const std::string digits = std::to_string(rule);
    text_.append(2 + kNumberWidth - std::min(digits.size(), kNumberWidth), ' ');
    put(digits, " ");
    if (std::exchange(previous_lhs_, lhs) == lhs) {
      text_.append(lhs.size(), ' ').append("|");
    } else {
      put(lhs, ":");
    }
  }

  void begin_rule(std::size_t rule, std::string_view lhs) {
    if (!previous_lhs_.empty() && previous_lhs_ != lhs) put("\n");
    write_lhs(rule, lhs);
  }

  void write_rule(Rule rule) {
    begin_rule(rule.index(), grammar_.name(grammar_.lhs(rule)));
    for (const Symbol symbol : grammar_.rhs(rule)) put(" ", grammar_.name(symbol));
    put(grammar_.length(rule) == 0 ? " ε\n" : "\n");
  }

  void write_useless() {
    const UselessParts& useless = spec_.useless;
    if (!useless.nonterminals.empty()) begin_section("Nonterminals useless in grammar");
    for (const std::string& name : useless.nonterminals) put("    ", name, "\n");
    if (!useless.terminals.empty()) begin_section("Terminals unused in grammar");
    for (const Terminal terminal : useless.terminals) put("    ", grammar_.name(terminal), "\n");
    if (!useless.rules.empty()) begin_section("Rules useless in grammar");
    std::size_t rule_number = grammar_.rule_count();
    for (const UselessParts::Rule& rule : useless.rules) {
      begin_rule(rule_number++, rule.lhs);
      put(" ", rule.rhs.empty() ? "ε" : join(rule.rhs, " "), "\n");
    }
    const std::vector<Rule> losers = table_.rules_never_reduced();
    if (!losers.empty()) begin_section("Rules useless in parser due to conflicts");
    for (const Rule rule : losers) write_rule(rule);
  }

  void write_conflicts() {
    bool first = true;
    for (const State state : table_.states()) {
      const ConflictCounts counts = table_.conflicts(state);
      if (counts.none()) continue;
      if (std::exchange(first, false) && !text_.empty()) put("\n\n");
      std::vector<std::string> kinds;
      if (counts.shift_reduce > 0) kinds.push_back(sformat("{} shift/reduce", counts.shift_reduce));
      if (counts.reduce_reduce > 0) {
        kinds.push_back(sformat("{} reduce/reduce", counts.reduce_reduce));
      }
      put("State ", number(state), " conflicts: ", join(kinds, ", "), "\n");
    }
  }

  void write_grammar() {
    begin_section("Grammar");
    for (const Rule rule : grammar_.rules()) write_rule(rule);
  }

  void write_symbol(Symbol symbol, std::int64_t code) {
    put("    ", grammar_.name(symbol));
    if (const std::string_view type = spec_.symbols[symbol].type; !type.empty()) {
      put(" <", type, ">");
    }
    put(" (", std::to_string(code), ")");
  }

  void write_rule_numbers(std::span<const Rule> rules) {
    for (const Rule rule : rules) put(" ", number(rule));
    put("\n");
  }

  void write_terminals() {
    begin_section("Terminals, with rules where they appear");
    std::vector<Terminal> by_code(grammar_.terminals().begin(), grammar_.terminals().end());
    std::erase(by_code, kUndefinedToken);
    std::ranges::sort(by_code, {}, [&](Terminal terminal) { return spec_.info(terminal).code; });
    for (const Terminal terminal : by_code) {
      write_symbol(Grammar::symbol(terminal), spec_.info(terminal).code);
      write_rule_numbers(uses_[Grammar::symbol(terminal)]);
    }
  }

  void write_nonterminals() {
    begin_section("Nonterminals, with rules where they appear");
    for (const Nonterminal nonterminal : grammar_.nonterminals()) {
      const Symbol symbol = grammar_.symbol(nonterminal);
      write_symbol(symbol, symbol.index());
      put("\n        on left:");
      write_rule_numbers(grammar_.rules_of(nonterminal));
      if (uses_[symbol].empty()) continue;
      put("        on right:");
      write_rule_numbers(uses_[symbol]);
    }
  }

  void write_item(const StateView::ItemLine& line) {
    const Rule rule = grammar_.rule(line.item);
    write_lhs(rule.index(), grammar_.name(grammar_.lhs(rule)));
    if (grammar_.length(rule) == 0) put(" ε");
    for (Item at = grammar_.first_item(rule); at <= grammar_.last_item(rule); at = at + 1) {
      if (at == line.item) put(" •");
      if (grammar_.next(at)) put(" ", grammar_.name(grammar_.next(at)));
    }
    if (parts_.lookaheads && line.lookaheads) {
      std::string_view separator;
      put("  [");
      for (const Terminal terminal : *line.lookaheads) {
        put(std::exchange(separator, ", "), grammar_.name(terminal));
      }
      put("]");
    }
    put("\n");
  }

  /// A paragraph with a line for each entry: its symbol, and then in a column what `describe` puts.
  /// A missing symbol is "$default".
  template <class Entries, class SymbolOf, class Describe>
  void write_paragraph(const Entries& entries, SymbolOf symbol_of, Describe describe) {
    constexpr std::string_view kDefault = "$default";
    const auto width_of = [&](Symbol symbol) { return symbol ? widths_[symbol] : kDefault.size(); };
    std::size_t widest = 0;
    for (const auto& entry : entries) widest = std::max(widest, width_of(symbol_of(entry)));
    if (!entries.empty()) put("\n");
    for (const auto& entry : entries) {
      const Symbol symbol = symbol_of(entry);
      put("    ", symbol ? std::string_view(grammar_.name(symbol)) : kDefault);
      text_.append(2 + widest - width_of(symbol), ' ');
      describe(entry);
      put("\n");
    }
  }

  void write_state(State state) {
    StateView view = view_state(table_, state, parts_.item_sets ? Items::all : Items::kernel);
    begin_section("State " + number(state));
    for (const StateView::ItemLine& line : view.items) write_item(line);
    write_paragraph(
        view.shifts, [](Shift shift) { return Grammar::symbol(shift.terminal); },
        [&](Shift shift) { put("shift, and go to state ", number(shift.target)); });
    write_paragraph(
        view.errors, [](Terminal terminal) { return Grammar::symbol(terminal); },
        [&](Terminal) { put("error (nonassociative)"); });
    if (view.default_reduction) {
      view.reductions.push_back({Terminal(), view.default_reduction, true});
    }
    write_paragraph(
        view.reductions, [](const auto& line) { return Grammar::symbol(line.terminal); },
        [&](const StateView::ReductionLine& line) {
          if (grammar_.accepts(line.rule)) return put("accept");
          put(line.taken ? "" : "[", "reduce using rule ", number(line.rule), " (",
              grammar_.name(grammar_.lhs(line.rule)), line.taken ? ")" : ")]");
        });
    write_paragraph(
        view.gotos, [&](GotoEdge edge) { return grammar_.symbol(edge.nonterminal); },
        [&](GotoEdge edge) { put("go to state ", number(edge.target)); });
    if (!parts_.solved || view.settled.empty()) return;
    put("\n");
    for (const StateView::Settled& settled : view.settled) {
      put("    Conflict between rule ", number(settled.decision.rule), " and token ",
          grammar_.name(settled.terminal), " resolved as ", outcome_of(settled.decision), " (",
          reason_for(grammar_, settled), ").\n");
    }
  }

  const Spec& spec_;
  const Grammar& grammar_;
  const Table& table_;
  ReportParts parts_;
  Jagged<Symbol, Rule> uses_;
  IdVector<Symbol, std::size_t> widths_;
  std::string text_;
  std::string_view previous_lhs_;
};

}  // namespace

std::string text_report(const Spec& spec, const Table& table, ReportParts parts) {
  return TextReport(spec, table, parts).write();
}

}  // namespace anoa
