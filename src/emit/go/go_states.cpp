#include "emit/go/go_states.hpp"

#include <set>

#include "base/text.hpp"
#include "emit/go/go_actions.hpp"
#include "emit/go/go_code.hpp"
#include "emit/go/go_token_codes.hpp"

namespace anoa {
namespace {

constexpr std::string_view kPush =
    "\tif yyp++; yyp+1 >= len(yyS) {\n\t\tyyS, yyg = yyrcvr.grown(yyS, yyg)\n\t}\n";

class StateWriter {
 public:
  StateWriter(const Job& job, const GoNames& names, const GoValues& values, Output& out)
      : job_(job),
        packed_(job.packed),
        grammar_(job.grammar()),
        names_(names),
        values_(values),
        out_(out),
        is_exact_(job.options().messages() == Options::Messages::exact) {}

  void write() && {
    std::map<StateCode, std::string> bodies;
    Cases entries;
    for (StateCode code = 0; code < packed_.code_count; ++code) {
      if (!packed_.states[code]) continue;
      bodies[code] = body_of_state(code);
      entries[sformat("goto yystate{}", code)].push_back(code);
    }
    std::string gotos;
    std::set<Nonterminal> reduced;
    for (const Rule rule : rules_) reduced.insert(grammar_.lhs(rule));
    for (const Nonterminal nonterminal : reduced) gotos += goto_of(nonterminal);
    put(switch_of("yyn", entries, "goto yyfail"));
    for (const auto& [code, body] : bodies) put(entrance_of(code) + body);
    put(gotos);
    for (const Rule rule : rules_) write_reduction(rule);
  }

 private:
  using Cases = std::map<std::string, std::vector<std::size_t>>;  // By their statements.

  /// Stands for the user's names, which get no prefix.
  static constexpr std::string_view kArguments = "<arguments>";

  void put(std::string_view code) const {
    out_ << replace_all(names_.spell(code), kArguments, arguments());
  }

  static std::string switch_of(std::string_view subject, Cases cases,
                               const std::string& otherwise) {
    cases.erase(otherwise);
    const auto indented = [](const std::string& lines, std::string_view margin) {
      return sformat("{}{}\n", margin, replace_all(lines, "\n", sformat("\n{}", margin)));
    };
    std::string text;
    for (const auto& [lines, numbers] : cases) {
      std::vector<std::string> words;
      for (const std::size_t number : numbers) words.push_back(std::to_string(number));
      text += sformat("\tcase {}:\n{}", join(words, ", "), indented(lines, "\t\t"));
    }
    if (!text.empty()) text = sformat("\tswitch {} {{\n{}\t}}\n", subject, text);
    return text + indented(otherwise, "\t");
  }

  /// Stores a state between two shifts. An exact message needs the stack as the last shift left it.
  std::string overwrite(StateCode code) const {
    return sformat(
        "{}yyg[yyp] = {}\n",
        is_exact_ ? "yyrcvr.yyS.undo = append(yyrcvr.yyS.undo, [2]int{yyp, int(yyg[yyp])})\n" : "",
        code);
  }

  /// A state is stored only once something is to lie on it. Most are popped before that.
  std::string take(StateCode code, PackedAction action) {
    const std::string jump = "goto " + label_of(action);
    if (action < packed_.code_count) return sformat("yyg[yyp] = {}\n{}", code, jump);
    const StateCode slot = action - packed_.code_count;
    const bool pops =
        slot >= packed_.first_reducing_slot && grammar_.length(packed_.slot_rules[slot]) > 0;
    return pops ? jump : overwrite(code) + jump;
  }

  std::string label_of(PackedAction action) {
    if (action < packed_.code_count) {
      shifted_.insert(action);
      return sformat("yyshift{}", action);
    }
    const StateCode slot = action - packed_.code_count;
    if (slot < packed_.first_reducing_slot)
      return slot < packed_.first_accepting_slot ? "yyfail" : "ret0";
    rules_.insert(packed_.slot_rules[slot]);
    return sformat("yyreduce{}", packed_.slot_rules[slot].index());
  }

  std::string body_of_state(StateCode code) {
    if (code < packed_.slot_count) return switch_of("", {}, take(code, packed_.code_count + code));
    std::string read = sformat("yyrcvr.char, yytoken = yyin.scan(&yyrcvr.lval{})", kArguments);
    if (job_.options().repairs) {
      read = overwrite(code) +
             sformat(
                 "if yyrcvr.char, yytoken = yyrcvr.next(yyin, yyg[:yyp+1], Errflag > 0, &Nerrs{}); "
                 "yytoken == 0 {{\n\tgoto ret1\n}}",
                 kArguments);
    } else if (job_.spec.lexicon->asks_parser()) {
      read = overwrite(code) + "yyin.stack = yyg[:yyp+1]\n" + read;
    }
    Cases cases;
    for (const Terminal token : grammar_.terminals()) {
      if (token != kErrorToken)
        cases[take(code, packed_.action(code, token))].push_back(go_kind(token));
    }
    return sformat("\tif yyrcvr.char < 0 {{\n\t\t{}\n\t}}\n{}", replace_all(read, "\n", "\n\t\t"),
                   switch_of("yytoken", cases, commonest(cases)));
  }

  std::string arguments() const {
    std::string text;
    for (const Parameter& parameter : job_.spec.code.parse_parameters)
      text += sformat(", {}", parameter.name);
    return text;
  }

  static std::string commonest(const Cases& cases) {
    return std::ranges::max_element(cases, {},
                                    [](const auto& entry) { return entry.second.size(); })
        ->first;
  }

  std::string entrance_of(StateCode code) const {
    std::string text = "\n";
    if (shifted_.contains(code)) {
      text += sformat(
          "yyshift{0}:\n{1}\tyyS[yyp], yyg[yyp] = yyrcvr.lval, {0}\n\tyyrcvr.char, yytoken = -1, "
          "-1\n"
          "\tif Errflag > 0 {{\n\t\tErrflag--\n\t}}\n{2}",
          code, kPush,
          is_exact_ ? "\tyyrcvr.yyS.top, yyrcvr.yyS.undo = yyp, yyrcvr.yyS.undo[:0]\n" : "");
    }
    return text + sformat("yystate{}:\n", code);
  }

  std::string goto_of(Nonterminal nonterminal) const {
    Cases cases;
    for (const StateCode source : packed_.goto_sources[nonterminal])
      cases[sformat("goto yystate{}", packed_.goto_target(source, nonterminal))].push_back(source);
    return sformat("\nyygoto{}:\n{}", nonterminal.index(),
                   switch_of("yyg[yyp-1]", cases, commonest(cases)));
  }

  void write_reduction(Rule rule) const {
    const RuleInfo& info = job_.spec.rules[rule];
    const std::size_t length = grammar_.length(rule);
    const bool locates = job_.options().has_locations;
    put(sformat("\nyyreduce{}:\n", rule.index()));
    if (info.action || (locates && length != 1)) put("\tyypt = yyp\n");
    if (length != 1) put(length == 0 ? std::string(kPush) : sformat("\tyyp -= {}\n", length - 1));
    if (info.action) {
      put("\tswitch {\n\tdefault:\n");
      write_go_action(job_, names_, values_, rule, out_);
      put("\t}\n");
      write_own_line_mark(job_, out_);
      put("\tyyS[yyp] = yyVAL\n");
    } else if (length == 0) {
      put("\tyyS[yyp] = yySymType{}\n");
      if (locates)
        put("\tyyS[yyp].Location = yyLocation{yyS[yypt].Location.End, yyS[yypt].Location.End}\n");
    } else if (locates && length > 1) {
      put("\tyyS[yyp].Location.End = yyS[yypt].Location.End\n");
    }
    put(sformat("\tgoto yygoto{}\n", grammar_.lhs(rule).index()));
  }

  const Job& job_;
  const PackedTable& packed_;
  const Grammar& grammar_;
  const GoNames& names_;
  const GoValues& values_;
  Output& out_;
  bool is_exact_;
  // Go refuses a label that nothing jumps to.
  std::set<StateCode> shifted_;
  std::set<Rule> rules_;
};

}  // namespace

bool has_go_states(const Job& job) {
  constexpr StateCode kMostCodes = 600;
  return job.spec.lexicon && !job.options().traces && job.packed.code_count <= kMostCodes &&
         job.spec.code.useless_actions.empty();
}

void write_go_states(const Job& job, const GoNames& names, const GoValues& values, Output& out) {
  StateWriter(job, names, values, out).write();
}

}  // namespace anoa
