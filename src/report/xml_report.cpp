#include "report/xml_report.hpp"

#include <algorithm>

#include "report/markup.hpp"
#include "report/state_view.hpp"
#include "report/xml_writer.hpp"

namespace anoa {
namespace {

class XmlReport {
 public:
  XmlReport(const Spec& spec, const Table& table)
      : spec_(spec),
        grammar_(spec.grammar),
        table_(table),
        names_(escaped_names(grammar_, xml_text)) {}

  std::string write(std::string_view file) && {
    // The addresses stay empty: Bison's maintainers do not answer for this file.
    xml_.parent("bison-xml-report", {{"version", kBisonVersion}, {"bug-report", ""}, {"url", ""}},
                [&] {
                  xml_.leaf("filename", {}, xml_text(file));
                  xml_.parent("grammar", {}, [&] { write_grammar(); });
                  xml_.parent("automaton", {}, [&] { write_states(); });
                });
    return std::move(xml_).finish();
  }

 private:
  using Attribute = XmlWriter::Attribute;

  const std::string& name(Terminal terminal) const { return names_[Grammar::symbol(terminal)]; }

  void write_grammar() {
    xml_.parent("rules", {}, [&] { write_rules(); });
    xml_.parent("terminals", {}, [&] { write_terminals(); });
    xml_.parent("nonterminals", {}, [&] { write_nonterminals(); });
  }

  void write_rule(std::size_t number, std::string_view usefulness, Terminal prec,
                  std::string_view lhs, std::span<const std::string> rhs) {
    const Attribute stated = prec ? Attribute("percent_prec", name(prec)) : Attribute();
    xml_.parent("rule", {{"number", number}, {"usefulness", usefulness}, stated}, [&] {
      xml_.leaf("lhs", {}, xml_text(lhs));
      xml_.parent("rhs", {}, [&] {
        for (const std::string& symbol : rhs) xml_.leaf("symbol", {}, xml_text(symbol));
        if (rhs.empty()) xml_.leaf("empty", {});
      });
    });
  }

  void write_rules() {
    const std::vector<Rule> losers = table_.rules_never_reduced();
    for (const Rule rule : grammar_.rules()) {
      std::vector<std::string> rhs;
      for (const Symbol symbol : grammar_.rhs(rule)) rhs.push_back(grammar_.name(symbol));
      write_rule(rule.index(),
                 std::ranges::binary_search(losers, rule) ? "useless-in-parser" : "useful",
                 spec_.rules[rule].has_prec ? grammar_.precedence_of(rule) : Terminal(),
                 grammar_.name(grammar_.lhs(rule)), rhs);
    }
    std::size_t number = grammar_.rule_count();
    for (const UselessParts::Rule& rule : spec_.useless.rules) {
      write_rule(number++, "useless-in-grammar", rule.prec, rule.lhs, rule.rhs);
    }
  }

  void write_terminals() {
    std::vector<Terminal> by_code(grammar_.terminals().begin(), grammar_.terminals().end());
    std::erase(by_code, kUndefinedToken);
    std::ranges::sort(by_code, {}, [&](Terminal terminal) { return spec_.info(terminal).code; });
    for (const Terminal terminal : by_code) {
      const bool unused = std::ranges::binary_search(spec_.useless.terminals, terminal);
      const auto [level, associativity] = grammar_.precedence(terminal);
      xml_.leaf("terminal",
                {{"symbol-number", terminal.index()},
                 {"token-number", spec_.info(terminal).code},
                 {"name", name(terminal)},
                 {"type", xml_text(spec_.info(terminal).type)},
                 {"usefulness", unused ? "unused-in-grammar" : "useful"},
                 level > 0 ? Attribute("prec", level) : Attribute(),
                 level > 0 ? Attribute("assoc", directive_of(associativity)) : Attribute()});
    }
  }

  void write_nonterminals() {
    std::size_t number = grammar_.terminal_count();
    const auto write_next = [&](std::string_view name, std::string_view type,
                                std::string_view usefulness) {
      xml_.leaf("nonterminal", {{"symbol-number", number++},
                                {"name", xml_text(name)},
                                {"type", xml_text(type)},
                                {"usefulness", usefulness}});
    };
    for (const Nonterminal nonterminal : grammar_.nonterminals()) {
      const Symbol symbol = grammar_.symbol(nonterminal);
      write_next(grammar_.name(symbol), spec_.symbols[symbol].type, "useful");
    }
    const UselessParts& useless = spec_.useless;
    for (std::size_t i = 0; i < useless.nonterminals.size(); ++i) {
      write_next(useless.nonterminals[i], useless.types[i], "useless-in-grammar");
    }
  }

  void write_states() {
    for (const State state : table_.states()) {
      const StateView view = view_state(table_, state, Items::all);
      xml_.parent("state", {{"number", state.index()}}, [&] {
        xml_.parent("itemset", {}, [&] { write_items(view); });
        xml_.parent("actions", {}, [&] {
          xml_.parent("transitions", {}, [&] { write_transitions(view); });
          xml_.parent("errors", {}, [&] { write_errors(view); });
          xml_.parent("reductions", {}, [&] { write_reductions(view); });
        });
        xml_.parent("solved-conflicts", {}, [&] { write_resolutions(view); });
      });
    }
  }

  void write_items(const StateView& view) {
    for (const StateView::ItemLine& line : view.items) {
      const Attribute rule("rule-number", grammar_.rule(line.item).index());
      xml_.parent("item", {rule, {"dot", grammar_.dot(line.item)}}, [&] {
        if (!line.lookaheads) return;
        xml_.parent("lookaheads", {}, [&] {
          for (const Terminal terminal : *line.lookaheads) xml_.leaf("symbol", {}, name(terminal));
        });
      });
    }
  }

  void write_transitions(const StateView& view) {
    const auto write_one = [&](std::string_view type, Symbol symbol, State target) {
      xml_.leaf("transition",
                {{"type", type}, {"symbol", names_[symbol]}, {"state", target.index()}});
    };
    for (const auto& [terminal, target] : view.shifts) {
      write_one("shift", Grammar::symbol(terminal), target);
    }
    for (const auto& [nonterminal, target] : view.gotos) {
      write_one("goto", grammar_.symbol(nonterminal), target);
    }
  }

  void write_errors(const StateView& view) {
    for (const Terminal terminal : view.errors) {
      xml_.leaf("error", {{"symbol", name(terminal)}}, "nonassociative");
    }
  }

  void write_reductions(const StateView& view) {
    const auto write_one = [&](std::string_view symbol, Rule rule, bool taken) {
      xml_.leaf("reduction", {{"symbol", symbol},
                              grammar_.accepts(rule) ? Attribute("rule", "accept")
                                                     : Attribute("rule", rule.index()),
                              {"enabled", taken ? "true" : "false"}});
    };
    for (const auto& line : view.reductions) write_one(name(line.terminal), line.rule, line.taken);
    if (view.default_reduction) write_one("$default", view.default_reduction, true);
  }

  void write_resolutions(const StateView& view) {
    for (const StateView::Settled& settled : view.settled) {
      const Decision& decision = settled.decision;
      xml_.leaf("resolution",
                {{"rule", decision.rule.index()},
                 {"symbol", name(settled.terminal)},
                 {"type", decision.winner.is_error() ? "error" : outcome_of(decision)}},
                xml_text(reason_for(grammar_, settled)));
    }
  }

  const Spec& spec_;
  const Grammar& grammar_;
  const Table& table_;
  IdVector<Symbol, std::string> names_;
  XmlWriter xml_;
};

}  // namespace

std::string xml_report(const Spec& spec, const Table& table, const PathMap& shown) {
  return XmlReport(spec, table).write(shown(spec.sources->main().name()));
}

}  // namespace anoa
