#include "emit/matcher/c_matcher.hpp"

#include "base/text.hpp"
#include "emit/matcher/dfa_tables.hpp"

namespace anoa {
namespace {

// The limits on kinds of code that are fast, but large or slow to compile.
constexpr std::size_t kMostRuns = 12;
constexpr std::size_t kMostByteSwitches = 4;
constexpr std::size_t kMostIfs = 4;

constexpr TableStyle kMatcherTables{{"unsigned char", "unsigned short", "unsigned"}, "  "};

bool is_narrow(const Dfa::Move& move) { return move.bytes.count() <= 2; }

}  // namespace

CMatcher::CMatcher(const Dfa& dfa, std::span<const Entry> entries, std::size_t budget, End end)
    : dfa_(dfa), classes_(dfa), labels_(dfa.outcome.size()), starts_(dfa.starts.size()) {
  const std::vector<DirectState> plan = plan_direct_code(dfa, entries, budget);
  if (end == End::limit) end_checks_ = plan_end_checks(plan);
  for (const DirectState& direct : plan) labels_[direct.state].is_direct = true;
  for (const Entry entry : entries) {
    const std::uint32_t state = dfa.starts[entry].index();
    Labels& labels = labels_[dfa.starts[entry]];
    (labels.is_direct ? labels.started : walks_from_start_) = true;
    starts_[entry] = labels.is_direct
                         ? sformat("goto yysc_test_{};", state)
                         : sformat("{{ yysc_state = {}; goto yysc_walk_test; }}", state);
  }
  for (const DirectState& direct : plan) blocks_.push_back(block_of(direct));
}

CMatcher::Block CMatcher::block_of(const DirectState& direct) {
  Block block{direct.state, run_of(direct)};
  if (end_checks_ && end_checks_->states.contains(direct.state)) {
    block.run += "      if (YYSC_UNLIKELY (yyin->yysafe <= yy_cp)) goto yysc_slow;\n";
  }
  if (direct.marks) {
    block.run += sformat("      yysc_mark = yy_cp;\n      yy_act = {};\n",
                         dfa_.winner(direct.state).index() + 1);
  }
  block.tests = tests_of(direct);
  if (direct.defers) labels_[direct.otherwise].deferred = true;
  block.tests += direct.defers ? sformat("      goto yysc_in_{};\n", direct.otherwise.index())
                               : sformat("      {}\n", jump(direct.state, direct.otherwise));
  return block;
}

std::string CMatcher::tests_of(const DirectState& direct) {
  const auto as_if = [&](const Dfa::Move& move) {
    return sformat("      if ({}) {}\n", byte_tests_.test_for(move.bytes),
                   jump(direct.state, move.target));
  };
  std::vector<Dfa::Move> tests = direct.tests;
  std::ranges::stable_partition(tests,
                                [&](const auto& move) { return move.target == direct.state; });
  const bool is_start = labels_[direct.state].started;
  const std::size_t narrow = std::ranges::count_if(tests, is_narrow);
  std::string text;
  if (tests.size() > kMostIfs && (is_start || tests.size() - narrow > 2)) {
    const bool by_class = ++byte_switches_ > kMostByteSwitches;
    // A blank is the commonest start, and a processor predicts a branch better than a switch.
    const DfaState blank = dfa_.next(direct.state, ' ');
    if (is_start && !by_class && blank != direct.otherwise)
      text = as_if({blank, ByteSet::single(' ')});
    return text + switch_of(direct, tests, by_class);
  }
  auto ifs = tests.begin();
  if (narrow > kMostIfs) {
    ifs = std::ranges::stable_partition(tests, is_narrow).begin();
    text = switch_of(direct, {tests.begin(), ifs}, /*by_class=*/false);
  }
  for (; ifs != tests.end(); ++ifs) text += as_if(*ifs);
  return text;
}

std::string CMatcher::run_of(const DirectState& direct) {
  constexpr std::size_t kFewBytes = 16;
  if (direct.loop.empty() || run_count_ == kMostRuns) return "";
  const std::optional<std::string> stops = vector_test_against(direct.loop);
  if (!stops) return "";
  ++run_count_;
  const std::size_t number = std::ranges::find(runs_, *stops) - runs_.begin();
  if (number == runs_.size()) runs_.push_back(*stops);
  const std::string skip = sformat("YYSC_SKIP (yysc_run_{});", number);
  if (direct.loop.count() >= kFewBytes) return sformat("      {}\n", skip);
  // Runs of blanks or digits are mostly over after one byte, which one test shows sooner.
  return sformat("      yysc_c = (unsigned char) *yy_cp;\n      if ({}) {{ {} }}\n",
                 byte_tests_.test_for(direct.loop), skip);
}

std::string CMatcher::switch_of(const DirectState& direct, std::span<const Dfa::Move> cases,
                                bool by_class) {
  constexpr std::size_t kCasesPerLine = 8;
  std::string text;
  // NUL may share its class with bytes that have a move.
  if (by_class) text = sformat("      if (YYSC_UNLIKELY (!yysc_c)) {}\n", leave(direct.state));
  text += sformat("      switch ({})\n        {{\n", by_class ? "yysc_classes[yysc_c]" : "yysc_c");
  for (const Dfa::Move& move : cases) {
    std::vector<std::string> labels;
    if (by_class) {
      for (const ByteClass on : classes_.within(move.bytes | ByteSet::single(0))) {
        if (!(classes_.bytes_of[on] & (move.bytes - ByteSet::single(0))).empty()) {
          labels.push_back(std::to_string(on.index()));
        }
      }
    } else {
      std::ranges::transform(move.bytes.members(), std::back_inserter(labels), c_byte);
    }
    for (std::size_t i = 0; i < labels.size(); ++i) {
      text += i == 0 ? "        " : i % kCasesPerLine == 0 ? "\n        " : " ";
      text.append("case ").append(labels[i]).append(":");
    }
    if (!labels.empty()) text += sformat(" {}\n", jump(direct.state, move.target));
  }
  return text + "        default: break;\n        }\n";
}

std::string CMatcher::jump(DfaState from, DfaState target) {
  if (target == kDeadState) return leave(from);
  (labels_[target].is_direct ? labels_[target].entered : walks_on_) = true;
  return labels_[target].is_direct
             ? sformat("goto yysc_{};", target.index())
             : sformat("{{ yysc_state = {}; goto yysc_walk; }}", target.index());
}

std::string CMatcher::leave(DfaState state) {
  const Goal goal = dfa_.winner(state);
  if (!goal) {
    backs_up_ = true;
    return "goto yysc_back;";
  }
  const auto [entry, is_new] = exit_of_.try_emplace(goal, exits_.size());
  if (is_new) exits_.push_back({goal});
  Exit& exit = exits_[entry->second];
  const bool is_final = dfa_.is_final(state);
  (is_final ? exit.is_final : exit.tests_end) = true;
  return sformat("goto yysc_{}_{};", is_final ? "rule" : "end", goal.index() + 1);
}

void CMatcher::write_states(Output& out) const {
  for (const Block& block : blocks_) {
    const Labels labels = labels_[block.state];
    const std::uint32_t state = block.state.index();
    if (labels.entered) out << "    yysc_" << state << ":\n      ++yy_cp;\n";
    if (labels.deferred) out << "    yysc_in_" << state << ":\n";
    if (labels.entered || labels.deferred) {
      out << block.run << "      yysc_c = (unsigned char) *yy_cp;\n";
    }
    if (labels.started) out << "    yysc_test_" << state << ":\n";
    out << block.tests;
  }
}

void CMatcher::bind(Bindings& bindings) const {
  bind_dfa_tables(dfa_, classes_, kMatcherTables, bindings);
  bindings.text("margin", end_checks_ ? std::to_string(end_checks_->margin) : "");
  bindings.writer("states", [this](Output& out) { write_states(out); });
  bindings.flag("has_sets", !byte_tests_.bitmaps().empty());
  bind_c_array("sets", byte_tests_.bitmaps(), bindings);
  bindings.loop("runs", runs_.size(), [this](std::size_t run, Bindings& round) {
    round.number("run.number", run);
    round.text("run.stops", runs_[run]);
  });
  bindings.flag("walks", walks_on_ || walks_from_start_);
  bindings.flag("walks_on", walks_on_);
  bindings.flag("walks_from_start", walks_from_start_);
  bindings.flag("backs_up", backs_up_);
}

void bind_c_array(std::string_view name, std::vector<std::uint32_t> values, Bindings& bindings) {
  bind_array(name, std::move(values), kMatcherTables, bindings);
}

}  // namespace anoa
