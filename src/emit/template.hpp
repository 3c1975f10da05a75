// Renders the skeletons, which are code in their own language plus these marks:
//
//   ${name}              the text bound to the name, or what its writer writes
//   ${test?text}         the text, which may hold further marks, if the test holds
//   @if test, @elif test, @else, @end     each on a line of its own
//   @include path        another skeleton
//   @set name text       binds a name from here on
//   @# remark            left out
//
// A test is names joined by `&&` and `||`, each perhaps negated by `!`. A name holds if it is bound
// to true, to a writer, or to text that is not empty. A writer alone on its line writes whole
// lines. What is substituted is never read for marks, so the user's text stays text.
#pragma once

#include <functional>
#include <map>
#include <string>

#include "emit/output.hpp"

namespace anoa {

class Bindings {
 public:
  using Writer = std::function<void(Output&)>;
  struct Value {
    std::string text;
    Writer writer;
  };

  void text(std::string_view name, std::string_view value) {
    slot(name) = {std::string(value), {}};
  }
  void number(std::string_view name, std::size_t value) { text(name, std::to_string(value)); }
  void flag(std::string_view name, bool value) { text(name, value ? "1" : ""); }
  void writer(std::string_view name, Writer value) { slot(name) = {{}, std::move(value)}; }

  /// An unbound name is a fault in a skeleton, and throws.
  const Value& operator[](std::string_view name) const;
  bool holds(std::string_view test) const;

 private:
  Value& slot(std::string_view name) { return values_[std::string(name)]; }
  std::map<std::string, Value, std::less<>> values_;
};

void render_text(std::string_view text, Bindings& bindings, Output& out);

/// `path` is relative to `skeletons/`.
void render_skeleton(std::string_view path, Bindings& bindings, Output& out);

/// The text of a file of `skeletons/`, which the build embeds in the program.
std::string_view skeleton_text(std::string_view path);
/// The texts of all files in a folder of `skeletons/`, such as "c/".
std::vector<std::string_view> skeleton_texts(std::string_view folder);

}  // namespace anoa
