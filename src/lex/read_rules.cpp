// The second section of a `.l` file: rules, and the scopes of start conditions around them.

#include "lex/pattern_parser.hpp"
#include "lex/reading.hpp"

namespace anoa {
namespace {

class RulesReader {
 public:
  explicit RulesReader(LexReading& reading)
      : reading_(reading),
        in_(reading.cursor),
        file_(reading.file),
        has_end_rule_(file_.conditions.size()) {}

  bool read() {
    while (!in_.at_end() && !in_.sees("%%")) {
      try {
        read_line();
      } catch (const LexFault& fault) {
        reading_.report(fault);
      }
      in_.next_line();
    }
    finish();
    return in_.accept("%%");
  }

 private:
  using Conditions = std::vector<StartCondition>;

  struct Scope {
    Span opener;
    Conditions conditions;  // With those of the scopes around it.
  };

  void read_line() {
    const std::size_t start = in_.at;
    in_.skip_blanks();
    if (!has_rules_ && in_.at > start && !in_.at_line_end() && !in_.sees("%{")) {
      in_.at = start;
      return append_code(file_.entry_code, reading_.code.line());
    }
    for (reading_.code.skip_comments(); !in_.at_line_end(); reading_.code.skip_comments()) {
      if (in_.sees("%{")) {
        return (has_rules_ ? loose_code_ : file_.entry_code)
            .push_back(reading_.code.percent_block());
      }
      has_rules_ = true;
      if (!scopes_.empty() && in_.accept("}")) {
        scopes_.pop_back();
      } else {
        read_scope_or_rule();
      }
    }
  }

  void read_scope_or_rule() {
    Conditions conditions = scopes_.empty() ? Conditions() : scopes_.back().conditions;
    if (in_.peek() == '<' && !sees_end_of_file()) {
      read_conditions(conditions);
      LexCursor ahead = in_;
      ahead.take_while(is_space);
      const Span opener = ahead.here();
      if (ahead.accept("{") && !starts_name_in_braces(ahead)) {
        in_ = ahead;
        scopes_.push_back({opener, std::move(conditions)});
        return;
      }
      // A pattern may stand on the line after its conditions.
      if (trim(LexCursor(in_).take_rest_of_line()).empty()) in_.take_while(is_space);
    }
    read_rule(std::move(conditions));
  }

  static bool starts_name_in_braces(LexCursor after_brace) {
    return !after_brace.take_name().empty() && after_brace.peek() == '}';
  }

  bool sees_end_of_file() const { return to_upper(in_.rest().substr(0, kEof.size())) == kEof; }

  /// `<A,B>` or `<*>`
  void read_conditions(Conditions& conditions) {
    const Span opener = in_.here();
    do {
      ++in_.at;
      in_.take_while(is_space);
      const std::string_view name = in_.take_name();
      if (!name.empty()) {
        conditions.push_back(condition_named(name));
      } else if (in_.accept("*")) {
        for (const StartCondition condition : file_.conditions.ids())
          conditions.push_back(condition);
      } else {
        skip_broken_rule();
        throw LexFault(opener, "expected start conditions, as in <A,B>; a plain < is \\<");
      }
      in_.take_while(is_space);
    } while (in_.peek() == ',');
    if (!in_.accept(">")) {
      skip_broken_rule();
      throw LexFault(opener, "this < is never closed by >");
    }
    std::ranges::sort(conditions);
    conditions.erase(std::ranges::unique(conditions).begin(), conditions.end());
  }

  StartCondition condition_named(std::string_view name) const {
    const auto found = reading_.condition_named.find(name);
    if (found != reading_.condition_named.end()) return found->second;
    reading_.diagnostics
        .error(in_.span_of(name), sformat("no %s or %x declares the start condition {}", name))
        .did_you_mean(reading_.closest_key(name, reading_.condition_named));
    return StartCondition(0);
  }

  void read_rule(Conditions conditions) {
    const std::size_t start = in_.at;
    LexRule rule{.conditions = std::move(conditions)};
    if (sees_end_of_file()) {
      in_.at += kEof.size();
    } else {
      rule.pattern = read_pattern();
    }
    rule.span = in_.since(start);
    if (!rule.pattern) {
      claim_ends_of_file(rule);
    } else if (rule.conditions.empty()) {
      for (const StartCondition condition : file_.conditions.ids()) {
        if (!file_.conditions[condition].is_exclusive) rule.conditions.push_back(condition);
      }
    }
    rule.code_before = std::exchange(loose_code_, {});
    rule.action = read_action();
    file_.rules.push_back(std::move(rule));
  }

  RulePattern read_pattern() {
    const std::size_t start = in_.at;
    const std::size_t budget_before = budget_;
    std::vector<Note> doubts;
    try {
      PatternScanner scanner(in_, reading_.definitions, file_.settings, budget_, doubts);
      const RulePattern pattern = parse_rule_pattern(scanner, file_.settings, file_.patterns);
      // Counts multiply what the scanner has read.
      const std::size_t size = file_.patterns[pattern.whole].size;
      budget_ = std::min(budget_, budget_before - std::min(size, budget_before));
      scanner.next();
      for (Note& doubt : doubts) {
        if (doubted_.insert(doubt.span).second) reading_.warn(doubt.span, std::move(doubt.message));
      }
      return pattern;
    } catch (const LexFault&) {
      in_.at = budget_ == 0 ? in_.text.size() : start;
      skip_broken_rule();
      throw;
    }
  }

  /// Passes the rest of a rule that cannot be read, so that its action is not taken for rules.
  void skip_broken_rule() {
    const std::size_t start = in_.at;
    const std::string_view line = in_.take_rest_of_line();
    const std::size_t brace = std::min(line.find(" {"), line.find("\t{"));
    if (brace == std::string_view::npos) return;
    in_.at = start + brace;
    try {
      reading_.code.action();
    } catch (const LexFault&) {
      in_.at = in_.text.size();  // The fault that broke the rule is the one to report.
    }
  }

  /// A rule for <<EOF>> without conditions takes all that have none yet.
  void claim_ends_of_file(LexRule& rule) {
    Conditions claimed;
    for (const StartCondition condition : file_.conditions.ids()) {
      const bool is_named = std::ranges::binary_search(rule.conditions, condition);
      if (!is_named && !rule.conditions.empty()) continue;
      if (!has_end_rule_->contains(condition)) {
        claimed.push_back(condition);
      } else if (is_named) {
        reading_.warn(rule.span, sformat("an earlier rule already takes <<EOF>> in {}",
                                         file_.conditions[condition].name));
      }
      has_end_rule_->insert(condition);
    }
    if (claimed.empty() && rule.conditions.empty()) {
      reading_.warn(rule.span, "earlier rules already take <<EOF>> in every start condition");
    }
    rule.conditions = std::move(claimed);
  }

  std::optional<Span> read_action() {
    in_.skip_blanks();
    std::optional<Span> action;
    if (in_.accept("|")) {
      reading_.code.skip_comments();
    } else {
      action = in_.sees("%{") ? reading_.code.percent_block() : reading_.code.action();
    }
    in_.take_rest_of_line();
    return action;
  }

  void finish() {
    for (const Scope& scope : scopes_) {
      reading_.diagnostics.error(scope.opener, "this scope of start conditions is never closed");
    }
    if (!file_.rules.empty() && !file_.rules.back().action && !reading_.diagnostics.has_errors()) {
      reading_.warn(file_.rules.back().span,
                    "no rule follows this one, so its action | is that of the default rule");
    }
    const Pattern any = file_.patterns.bytes(~ByteSet());
    LexRule rule{.pattern = RulePattern{any, any}, .code_before = std::move(loose_code_)};
    rule.action = in_.since(in_.at);
    for (const StartCondition condition : file_.conditions.ids())
      rule.conditions.push_back(condition);
    file_.rules.push_back(std::move(rule));
  }

  static constexpr std::string_view kEof = "<<EOF>>";

  LexReading& reading_;
  LexCursor& in_;
  LexFile& file_;
  BitSet<StartCondition> has_end_rule_;
  std::vector<Scope> scopes_;
  std::vector<Span> loose_code_;
  std::set<Span> doubted_;  // A definition is read again at each use.
  std::size_t budget_ = file_.settings.limits.pattern_parts;
  bool has_rules_ = false;
};

}  // namespace

bool read_lex_rules(LexReading& reading) { return RulesReader(reading).read(); }

}  // namespace anoa
