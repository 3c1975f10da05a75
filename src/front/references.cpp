#include "front/references.hpp"

#include <algorithm>
#include <charconv>

#include "base/text.hpp"
#include "syntax/code.hpp"
#include "syntax/scanner.hpp"

namespace anoa {
namespace {

/// A symbol of the rule that a name may mean.
struct Meaning {
  const Occurrence* occurrence;
  int position;  // 0 for the result.
  std::string_view name;
  std::string_view obstacle;  // Why the name cannot mean it after all.
};

/// The symbols of `holder` that `written` may name. `names` gets those that `rule` can reach.
std::vector<Meaning> meanings_of(std::string_view written, bool bracketed, const RuleDraft& rule,
                                 const RuleDraft& holder, std::vector<std::string_view>& names) {
  std::vector<Meaning> meanings;
  const auto consider = [&](const Occurrence& occurrence, int position, bool in_reach) {
    for (const bool explicitly : {false, true}) {
      const std::string_view name = explicitly ? occurrence.name : occurrence.spelling;
      if (name.empty()) continue;
      if (in_reach) names.push_back(name);
      if (!written.starts_with(name)) continue;
      const std::string_view after = written.substr(name.size());
      if (!after.empty() && (bracketed || is_word_character(after[0]))) continue;
      std::string_view obstacle;
      if (!bracketed && !is_c_identifier(name)) obstacle = "a name with '.' or '-' needs brackets";
      if (!explicitly && !occurrence.name.empty()) obstacle = "it has been given another name";
      if (!in_reach) obstacle = "a mid-rule action cannot reach it";
      meanings.push_back({&occurrence, position, name, obstacle});
    }
  };
  consider(holder.lhs, 0, !rule.info.is_midrule());
  for (std::size_t i = 0; i < holder.rhs.size(); ++i) {
    const bool is_own = rule.info.is_midrule() && i == rule.info.depth;
    consider(holder.rhs[i], is_own ? 0 : static_cast<int>(i + 1), i <= rule.info.depth);
  }
  return meanings;
}

/// Keeps the meaning that is the `ordinal`th on the right side.
void keep_one_operand(std::vector<Meaning>& meanings, std::size_t ordinal) {
  std::erase_if(meanings, [&, seen = std::size_t{0}](const Meaning& meaning) mutable {
    return meaning.position == 0 || !meaning.obstacle.empty() || ++seen != ordinal;
  });
}

/// Takes the "@2" of `$name@2`, if `text` starts with one.
void take_ordinal(std::string_view& text, std::size_t& ordinal) {
  const std::string_view sign = trim(text);
  if (!sign.starts_with('@')) return;
  const std::string_view number = trim(sign.substr(1));
  if (number.empty() || !is_digit(number[0])) return;
  const auto [end, failure] =
      std::from_chars(number.data(), number.data() + number.size(), ordinal);
  if (failure != std::errc()) ordinal = SIZE_MAX;
  text.remove_prefix(end - text.data());
}

/// Puts together the fragments of a block of code, as its references are found from left to right.
class CodeBuilder {
 public:
  CodeBuilder(Span span, std::size_t most_references) : code_{span}, rest_(span) {
    code_.fragments.reserve((2 * most_references) + 1);
  }

  Span rest_from(std::uint32_t offset) const { return {offset, code_.span.end}; }
  bool has_passed(std::uint32_t offset) const { return offset < rest_.begin; }
  void add(const Reference& reference) {
    code_.fragments.emplace_back(Span{rest_.begin, reference.span.begin});
    code_.fragments.emplace_back(reference);
    rest_.begin = reference.span.end;
  }
  Code finish() && {
    code_.fragments.emplace_back(rest_);
    return std::move(code_);
  }

 private:
  Code code_;
  Span rest_;
};

std::string spell_reference(char sigil, std::string_view name) {
  return is_c_identifier(name) ? sformat("{}{}", sigil, name) : sformat("{}[{}]", sigil, name);
}

}  // namespace

std::span<const std::uint32_t> ReferenceResolver::sigils_in(Span span) const {
  const auto first = std::ranges::lower_bound(sigils_, span.begin);
  return {first, std::find_if(first, sigils_.end(), [&](auto at) { return at >= span.end; })};
}

std::optional<ReferenceResolver::Written> ReferenceResolver::read(
    Span rest_of_code, std::span<const Occurrence> operands) const {
  const std::string_view text = sources_.text(rest_of_code);
  std::string_view rest = text.substr(1);
  Written written;
  Reference& reference = written.reference;
  if (text[0] == '@') {
    reference.kind = Reference::Kind::location;
  } else if (rest.starts_with('<')) {
    const std::optional<std::size_t> length = tag_length(rest.substr(0, rest.find('\n')));
    if (!length) return std::nullopt;
    reference.cast = rest.substr(1, *length - 2);
    rest.remove_prefix(*length);
  }

  const auto [number_end, failure] =
      std::from_chars(rest.data(), rest.data() + rest.size(), reference.position);
  if (rest.starts_with('$')) {
    reference.is_result = true;
    rest.remove_prefix(1);
  } else if (failure != std::errc::invalid_argument) {
    if (failure != std::errc()) reference.position = INT32_MAX;
    rest.remove_prefix(number_end - rest.data());
  } else if (!read_name(rest, operands, written)) {
    return std::nullopt;
  }
  reference.span = Span::between(rest_of_code.begin, rest_of_code.end - rest.size());
  return written;
}

bool ReferenceResolver::read_name(std::string_view& rest, std::span<const Occurrence> operands,
                                  Written& written) const {
  const auto start_of = [](std::string_view text, const auto& belongs) {
    return text.substr(0, std::ranges::find_if_not(text, belongs) - text.begin());
  };
  const auto is_extra_letter = dialect_.notation.is_extra_letter;
  const std::string_view whole = start_of(rest, [&](char c) {
    return is_word_character(c) || c == '.' || (is_extra_letter != nullptr && is_extra_letter(c));
  });
  if (dialect_.actions.names_first_operand && !whole.empty() &&
      std::ranges::count(operands, whole, &Occurrence::spelling) > 0) {
    written.name = whole;
    written.bracketed = true;
    rest.remove_prefix(whole.size());
  } else if (rest.starts_with('[')) {
    written.name = start_of(rest.substr(1), continues_identifier);
    written.bracketed = true;
    rest.remove_prefix(1 + written.name.size());
    if (written.name.empty() || !rest.starts_with(']')) return false;
    rest.remove_prefix(1);
    return true;
  } else if (!rest.empty() && (is_letter(rest[0]) || rest[0] == '_' || rest[0] == '.')) {
    written.name = start_of(rest, continues_identifier);
    rest.remove_prefix(std::min(written.name.find_first_of(".-", 1), written.name.size()));
  } else {
    return false;
  }
  if (dialect_.actions.counts_names) take_ordinal(rest, written.ordinal);
  return true;
}

bool ReferenceResolver::resolve_name(Written& written, const RuleDraft& rule,
                                     const RuleDraft& holder) {
  std::vector<std::string_view> names;
  std::vector<Meaning> meanings = meanings_of(written.name, written.bracketed, rule, holder, names);
  Reference& reference = written.reference;
  if (meanings.empty() && dialect_.actions.has_at_sign &&
      reference.kind == Reference::Kind::location) {
    return false;  // A decorator, or a product of matrices.
  }
  if (dialect_.actions.names_first_operand || written.ordinal > 0) {
    keep_one_operand(meanings, std::max<std::size_t>(written.ordinal, 1));
  }
  const auto possible = [](const Meaning& meaning) { return meaning.obstacle.empty(); };
  const auto count = std::ranges::count_if(meanings, possible);
  if (count == 1) {
    reference.position = std::ranges::find_if(meanings, possible)->position;
    reference.is_result = reference.position == 0;
    if (meanings.size() == 1) return true;
  }
  const std::string_view text = sources_.text(reference.span);
  Diagnostic& report =
      count == 1
          ? diagnostics_.warn(Warning::other, reference.span, sformat("{} is misleading", text))
          : diagnostics_.error(reference.span,
                               sformat("{} names {} of this rule", text,
                                       count == 0 ? "no symbol" : "several symbols"));
  if (const std::string_view closest = closest_match(written.name, names);
      meanings.empty() && !closest.empty()) {
    report.did_you_mean(spell_reference(text[0], closest));
  }
  for (const Meaning& meaning : meanings) {
    const std::string_view proper =
        meaning.occurrence->name.empty() ? meaning.name : meaning.occurrence->name;
    report.note(meaning.occurrence->span,
                possible(meaning) ? "it can mean this"
                                  : sformat("it cannot mean {}: {}",
                                            spell_reference(text[0], proper), meaning.obstacle));
  }
  return count == 1;
}

void ReferenceResolver::bind(Reference& reference, RuleDraft& rule, RuleDraft& holder) {
  constexpr int kDeepest = -1'000'000;
  const std::string_view text = sources_.text(reference.span);
  if (std::cmp_greater(reference.position, rule.info.depth) || reference.position < kDeepest) {
    diagnostics_.error(reference.span, sformat("{} is out of range: the action follows {}", text,
                                               counted(rule.info.depth, "symbol")));
    return;
  }
  if (reference.kind == Reference::Kind::location) {
    if (!location_use_) location_use_ = reference.span;
    return;
  }
  Occurrence* occurrence = reference.is_result ? &rule.lhs : nullptr;
  if (reference.position > 0) occurrence = &holder.rhs[reference.position - 1];
  if (occurrence != nullptr) {
    occurrence->value_used = true;
    reference.symbol = numbers_[occurrence->symbol];
  }
  if (dialect_.actions.typing == ActionRules::Typing::optional) return;
  values_are_typed_ = values_are_typed_ || !reference.cast.empty();
  if (!values_are_typed_ || !reference.cast.empty()) return;
  if (occurrence != nullptr && symbols_[occurrence->symbol].is_in_skipped_text) return;
  if (occurrence == nullptr || symbols_[occurrence->symbol].info.type.empty()) {
    if (occurrence != nullptr && symbols_[occurrence->symbol].info.is_shorthand) {
      const SymbolDraft& symbol = symbols_[occurrence->symbol];
      diagnostics_.error(
          reference.span,
          sformat("{} has no type: {}", text,
                  symbol.is_container
                      ? sformat("here {} has no value; make one with a %rule", symbol.name)
                      : sformat("write <TYPE> after {}", symbol.name)));
      return;
    }
    const bool is_named = occurrence != nullptr && !occurrence->spelling.empty();
    diagnostics_.error(
        reference.span,
        is_named ? sformat("{} has no type; declare one for {}", text, occurrence->spelling)
                 : sformat("{} has no type; write $<TYPE>{}", text, text.substr(1)));
  }
}

void ReferenceResolver::report_stray(std::uint32_t offset) {
  const Span span{offset, offset + 1};
  if (dialect_.actions.has_at_sign && sources_.text(span) == "@") return;
  diagnostics_.warn(
      Warning::other, span,
      sformat("this '{}' refers to nothing, and is copied as it is", sources_.text(span)));
}

Code ReferenceResolver::resolve_action(RuleDraft& rule, RuleDraft& holder) {
  const Token& action = rule.lowered->action;
  const Span span = Span::between(action.span.end - action.text.size(), action.span.end);
  const std::span<const std::uint32_t> sigils = sigils_in(span);
  CodeBuilder builder(span, sigils.size());
  std::uint32_t done = 0;
  for (const std::uint32_t offset : sigils) {
    if (offset < done) continue;
    std::optional<Written> written = read(builder.rest_from(offset), holder.rhs);
    if (!written) {
      report_stray(offset);
      continue;
    }
    done = written->reference.span.end;
    if (!written->name.empty() && !resolve_name(*written, rule, holder)) continue;
    bind(written->reference, rule, holder);
    builder.add(written->reference);
  }
  Code code = std::move(builder).finish();
  if (action.text.starts_with('=')) {  // `= statement;` gets the braces that other actions have.
    ++std::get<Span>(code.fragments.front()).begin;
    code.fragments.emplace(code.fragments.begin(), "{");
    code.fragments.emplace_back("}");
  }
  return code;
}

Code ReferenceResolver::resolve_token_action(Span span, SymbolKey token) {
  Code code = resolve_lone(span);
  for (Reference& reference : code.references()) {
    if (reference.kind != Reference::Kind::value) continue;
    if (!token) {
      diagnostics_.error(reference.span, "skipped text has no value");
      continue;
    }
    reference.symbol = numbers_[token];
    const bool needs_type =
        values_are_typed_ && dialect_.actions.typing != ActionRules::Typing::optional;
    if (needs_type && reference.cast.empty() && symbols_[token].info.type.empty()) {
      diagnostics_.error(reference.span,
                         sformat("$$ has no type; declare one for {}", symbols_[token].name));
    }
  }
  return code;
}

Code ReferenceResolver::resolve_lone(Span span) {
  const std::span<const std::uint32_t> sigils = sigils_in(span);
  CodeBuilder builder(span, sigils.size());
  for (const std::uint32_t offset : sigils) {
    if (builder.has_passed(offset)) continue;
    const std::optional<Written> written = read(builder.rest_from(offset));
    if (!written || !written->reference.is_result) {
      report_stray(offset);
      continue;
    }
    const Reference& reference = written->reference;
    builder.add(reference);
    if (reference.kind == Reference::Kind::location && !location_use_) {
      location_use_ = reference.span;
    }
  }
  return std::move(builder).finish();
}

}  // namespace anoa
