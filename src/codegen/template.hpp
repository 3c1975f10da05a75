// Renders the skeletons, which are code in their own language plus these marks:
//
//   ${name}                  the text bound to the name, or what its writer writes
//   ${test?text}             the text, which may hold further marks, if the test holds
//   ${test?text$:other}      the same, and else the other text
//   $${                      a plain ${
//
// These marks have a line of their own, and may be indented:
//
//   @if test, @elif test, @else, @end
//   @for name, @end          the lines between, once for each round of the loop `name`
//   @include path            another skeleton
//   @set name text           binds a name from here on
//   @# remark                left out
//   @@text                   a plain line that starts with @
//
// A test is names joined by `&&` and `||`, each perhaps negated by `!`. A name holds if it is bound
// to true, to a writer, to a loop that has rounds, or to text that is not empty. A writer alone on
// its line writes whole lines. What is substituted is never read for marks, so the user's text
// stays text. A fault in a skeleton throws `std::logic_error`.
#pragma once

#include <functional>
#include <map>
#include <string>

#include "codegen/embedded.hpp"
#include "codegen/output.hpp"

namespace anoa {

class Bindings {
 public:
  using Writer = std::function<void(Output&)>;
  /// Binds the names of one round of a loop. Rounds count from 0.
  using RoundBinder = std::function<void(std::size_t round, Bindings&)>;
  struct Value {
    std::string text;
    Writer writer;
    RoundBinder bind_round;
    std::size_t rounds = 0;

    bool holds() const { return writer || rounds > 0 || !text.empty(); }
  };

  void text(std::string_view name, std::string_view value) { slot(name) = {std::string(value)}; }
  void number(std::string_view name, std::size_t value) { text(name, std::to_string(value)); }
  void flag(std::string_view name, bool value) { text(name, value ? "1" : ""); }
  void writer(std::string_view name, Writer value) { slot(name) = {.writer = std::move(value)}; }
  void loop(std::string_view name, std::size_t rounds, RoundBinder binder) {
    slot(name) = {.bind_round = std::move(binder), .rounds = rounds};
  }

  const Value& operator[](std::string_view name) const;
  bool holds(std::string_view test) const;

  /// If set, rewrites each line of a skeleton's code before its marks are read.
  std::function<std::string(std::string_view)> preprocess;

 private:
  Value& slot(std::string_view name) { return values_[std::string(name)]; }
  std::map<std::string, Value, std::less<>> values_;
};

void render_text(std::string_view text, Bindings& bindings, Output& out);

/// `path` is relative to `skeletons/`.
void render_skeleton(std::string_view path, Bindings& bindings, Output& out);

}  // namespace anoa
