#include "source/diagnostics.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace anoa {

Diagnostic& Diagnostic::note(Span where, std::string text) {
  notes.push_back({where, std::move(text)});
  return *this;
}

Diagnostic& Diagnostic::did_you_mean(std::string_view candidate) {
  if (!candidate.empty()) message += sformat("; did you mean '{}'?", candidate);
  return *this;
}

Diagnostic& Diagnostic::fix(Span where, std::string replacement) {
  if (where == span) suggestion = replacement;
  if (where.in_text()) fix_it = FixIt{where, std::move(replacement)};
  return *this;
}

Diagnostic& Diagnostics::error(Span span, std::string message) {
  has_errors_ = true;
  return refuse(span, std::move(message));
}

Diagnostic& Diagnostics::refuse(Span span, std::string message) {
  has_refusals_ = true;
  return all_.emplace_back(Diagnostic{Severity::error, std::nullopt, span, std::move(message)});
}

Diagnostic& Diagnostics::warn(Warning category, Span span, std::string message) {
  const Severity severity = options_.severity(category);
  if (severity == Severity::ignored) return ignored_ = {};
  has_refusals_ = has_refusals_ || severity == Severity::error;
  return all_.emplace_back(Diagnostic{severity, category, span, std::move(message)});
}

void Diagnostics::sort_by_place() {
  std::ranges::stable_sort(all_, {}, [](const Diagnostic& message) { return message.span.begin; });
}

std::vector<FixIt> fix_its_of(const Diagnostics& diagnostics) {
  std::vector<FixIt> all;
  for (const Diagnostic& diagnostic : diagnostics.all()) {
    if (diagnostic.fix_it) all.push_back(*diagnostic.fix_it);
  }
  // Of two edits to one place, the later knows more: it may remove what the earlier respells.
  std::ranges::reverse(all);
  std::ranges::stable_sort(all, {}, [](const FixIt& edit) { return edit.span.begin; });
  std::vector<FixIt> kept;
  for (FixIt& edit : all) {
    if (kept.empty() || kept.back().span.end <= edit.span.begin) kept.push_back(std::move(edit));
  }
  return kept;
}

std::string apply_fix_its(const SourceFile& source, std::string_view original,
                          std::span<const FixIt> fix_its) {
  std::string result;
  std::size_t copied = 0;
  for (const FixIt& edit : fix_its) {
    Span span = edit.span;
    const bool empties_line = edit.replacement.empty() && span == source.line_around(span.begin);
    if (empties_line && span.end < source.whole().end) ++span.end;
    result.append(original.substr(copied, source.original_offset(span.begin) - copied));
    result.append(edit.replacement);
    copied = source.original_offset(span.end);
  }
  return result.append(original.substr(copied));
}

}  // namespace anoa
