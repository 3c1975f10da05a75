#include "codegen/template.hpp"

#include <algorithm>
#include <stdexcept>

#include "base/text.hpp"

// Skeletons are short and ours, so the recursion over their marks is shallow.
// NOLINTBEGIN(misc-no-recursion)
namespace anoa {
namespace {

/// Takes from `text` what stands before the next `separator`.
std::string_view take_until(std::string_view& text, std::string_view separator) {
  const std::string_view part = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), part.size() + separator.size()));
  return part;
}

/// Where `wanted` first stands outside all braces, or else the size of `text`.
std::size_t find_outside_braces(std::string_view text, std::string_view wanted) {
  std::size_t depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (depth == 0 && text[at] == wanted[0] && text.substr(at).starts_with(wanted)) return at;
    if (text[at] == '{') ++depth;
    if (text[at] == '}') --depth;
  }
  return text.size();
}

/// `mark` is `test?text` or `test?text$:other`.
std::string_view chosen_branch(std::string_view mark, const Bindings& bindings) {
  constexpr std::string_view kElse = "$:";
  const bool holds = bindings.holds(take_until(mark, "?"));
  const std::size_t split = find_outside_braces(mark, kElse);
  return holds ? mark.substr(0, split) : mark.substr(std::min(split + kElse.size(), mark.size()));
}

template <class OnText, class OnWriter>
void expand(std::string_view text, const Bindings& bindings, OnText& on_text, OnWriter& on_writer) {
  while (text.find("${") != std::string_view::npos) {
    const std::string_view before = take_until(text, "${");
    on_text(before);
    if (before.ends_with('$')) {
      on_text("{");
      continue;
    }
    const std::string_view mark = text.substr(0, find_outside_braces(text, "}"));
    if (mark == text) throw std::logic_error(sformat("a skeleton leaves '${{{}' open", text));
    text.remove_prefix(mark.size() + 1);
    if (mark.find('?') != std::string_view::npos) {
      expand(chosen_branch(mark, bindings), bindings, on_text, on_writer);
    } else if (const Bindings::Value& value = bindings[mark]; value.writer) {
      on_writer(value.writer);
    } else {
      on_text(value.text);
    }
  }
  on_text(text);
}

struct SkeletonLine {
  std::string_view whole;
  std::string_view keyword;  // With its '@'; empty for a line of code.
  std::string_view operands;
};

SkeletonLine take_line(std::string_view& text) {
  const std::string_view whole = take_until(text, "\n");
  std::string_view rest = whole.substr(std::min(whole.find_first_not_of(" \t"), whole.size()));
  const bool is_mark =
      rest.size() > 1 && rest[0] == '@' && (rest[1] == '#' || (rest[1] >= 'a' && rest[1] <= 'z'));
  const std::string_view keyword = is_mark ? take_until(rest, " ") : "";
  return {whole, keyword, rest};
}

class Renderer {
 public:
  Renderer(Bindings& bindings, Output& out) : bindings_(bindings), out_(out) {}

  void render_whole(std::string_view text) {
    if (const SkeletonLine stray = render_block(text, true); !stray.keyword.empty()) {
      throw std::logic_error(sformat("a skeleton has a stray {}", stray.keyword));
    }
  }

 private:
  /// Takes lines from `text` through the `@elif`, `@else` or `@end` that ends the block, and
  /// returns that one. Unless `is_active`, it writes nothing.
  SkeletonLine render_block(std::string_view& text, bool is_active) {
    while (!text.empty()) {
      const SkeletonLine line = take_line(text);
      if (line.keyword.empty()) {
        if (is_active)
          bindings_.preprocess ? render_line(bindings_.preprocess(line.whole))
                               : render_line(line.whole);
      } else if (line.keyword == "@elif" || line.keyword == "@else" || line.keyword == "@end") {
        return line;
      } else if (line.keyword == "@if") {
        render_choice(line, text, is_active);
      } else if (line.keyword == "@for") {
        render_loop(line.operands, text, is_active);
      } else if (line.keyword == "@include") {
        if (is_active) render_whole(skeleton_text(line.operands));
      } else if (line.keyword == "@set") {
        if (is_active) set(line.operands);
      } else if (line.keyword != "@#") {
        throw std::logic_error(sformat("a skeleton has the unknown mark {}", line.keyword));
      }
    }
    return {};
  }

  void render_choice(SkeletonLine head, std::string_view& text, bool is_seeking) {
    while (head.keyword != "@end") {
      if (head.keyword.empty()) throw std::logic_error("a skeleton leaves an @if open");
      const bool is_taken =
          is_seeking && (head.keyword == "@else" || bindings_.holds(head.operands));
      is_seeking = is_seeking && !is_taken;
      head = render_block(text, is_taken);
    }
  }

  void render_loop(std::string_view name, std::string_view& text, bool is_active) {
    const std::string_view body = text;
    if (render_block(text, false).keyword != "@end") {
      throw std::logic_error("a skeleton leaves a @for open");
    }
    if (!is_active) return;
    const Bindings::Value& loop = bindings_[name];
    if (!loop.bind_round) throw std::logic_error(sformat("'{}' is no loop", name));
    for (std::size_t round = 0; round < loop.rounds; ++round) {
      loop.bind_round(round, bindings_);
      std::string_view rest = body;
      render_block(rest, true);
    }
  }

  void render_line(std::string_view line) {
    const std::string_view bare = trim(line);
    if (bare.starts_with("@@")) {
      out_ << take_until(line, "@");
    } else if (bare.starts_with("${") && bare.find_first_of("?}") == bare.size() - 1) {
      const Bindings::Value& value = bindings_[bare.substr(2, bare.size() - 3)];
      if (value.writer) return value.writer(out_);
    }
    auto on_text = [&](std::string_view text) { out_ << text; };
    auto on_writer = [&](const Bindings::Writer& writer) { writer(out_); };
    expand(line, bindings_, on_text, on_writer);
    out_ << '\n';
  }

  void set(std::string_view operands) {
    const std::string_view name = take_until(operands, " ");
    std::string value;
    auto on_text = [&](std::string_view text) { value += text; };
    auto on_writer = [&](const Bindings::Writer&) {
      throw std::logic_error("@set cannot use a writer");
    };
    expand(operands, bindings_, on_text, on_writer);
    bindings_.text(name, value);
  }

  Bindings& bindings_;
  Output& out_;
};

}  // namespace

const Bindings::Value& Bindings::operator[](std::string_view name) const {
  const auto found = values_.find(name);
  if (found == values_.end()) {
    throw std::logic_error(sformat("a skeleton uses the unbound '{}'", name));
  }
  return found->second;
}

bool Bindings::holds(std::string_view test) const {
  while (!test.empty()) {
    bool all = true;
    for (std::string_view names = take_until(test, "||"); !names.empty();) {
      const std::string_view name = trim(take_until(names, "&&"));
      const bool negated = name.starts_with('!');
      all = (*this)[name.substr(negated ? 1 : 0)].holds() != negated && all;
    }
    if (all) return true;
  }
  return false;
}

void render_text(std::string_view text, Bindings& bindings, Output& out) {
  Renderer(bindings, out).render_whole(text);
}

void render_skeleton(std::string_view path, Bindings& bindings, Output& out) {
  render_text(skeleton_text(path), bindings, out);
}

}  // namespace anoa
// NOLINTEND(misc-no-recursion)
