// Messages about a grammar, collected as values.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "source/source_file.hpp"
#include "source/warnings.hpp"

namespace anoa {

struct Note {
  Span span;
  std::string message;
};

/// An edit that `--update` makes.
struct FixIt {
  Span span;
  std::string replacement;
};

struct Diagnostic {
  Severity severity = Severity::error;
  std::optional<Warning> category;
  Span span;
  std::string message;
  std::string suggestion;  // What to write in place of `span`.
  std::string details;     // Whole lines, printed as they are.
  std::vector<Note> notes;
  std::optional<FixIt> fix_it;

  Diagnostic& note(Span where, std::string text);
  /// Adds "did you mean", unless `candidate` is empty.
  Diagnostic& did_you_mean(std::string_view candidate);
  Diagnostic& fix(Span where, std::string replacement);
  Diagnostic& fix(std::string replacement) { return fix(span, std::move(replacement)); }
};

class Diagnostics {
 public:
  explicit Diagnostics(WarningOptions options = {}) : options_(options) {}

  /// These return the new message, for notes and fix-its. One that is ignored is not kept.
  Diagnostic& error(Span span, std::string message);
  /// An error in the options, which leaves the grammar whole enough for its reports.
  Diagnostic& refuse(Span span, std::string message);
  Diagnostic& warn(Warning category, Span span, std::string message);
  /// A warning of no category, which no option turns off.
  Diagnostic& always_warn(Span span, std::string message) {
    return all_.emplace_back(Diagnostic{Severity::warning, std::nullopt, span, std::move(message)});
  }

  void suggest(Warning category) { options_.suggest(category); }
  bool enabled(Warning category) const { return options_.enabled(category); }
  const std::deque<Diagnostic>& all() const { return all_; }
  /// Puts the messages in the order of the text. Those that have no place in it come last.
  void sort_by_place();
  /// For when they have been printed. Whether the run failed is remembered.
  void forget_messages() { all_.clear(); }

  /// Whether the grammar is broken. Refusals, and warnings that `-Werror` promoted, do not count.
  bool has_errors() const { return has_errors_; }
  /// Whether the run must end with a failure.
  bool failed() const { return has_errors_ || has_refusals_; }

 private:
  WarningOptions options_;
  std::deque<Diagnostic> all_;
  Diagnostic ignored_;
  bool has_errors_ = false;
  bool has_refusals_ = false;
};

/// The fix-its in the order of the text, without those that overlap an earlier one.
std::vector<FixIt> fix_its_of(const Diagnostics& diagnostics);

/// `original`, the bytes that `source` was made from, with the edits made.
std::string apply_fix_its(const SourceFile& source, std::string_view original,
                          std::span<const FixIt> fix_its);

}  // namespace anoa
