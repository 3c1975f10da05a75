#include "emit/template.hpp"

#include <algorithm>
#include <stdexcept>

#include "base/text.hpp"

namespace anoa {
namespace {

struct Skeleton {
  std::string_view path;
  std::string_view text;
};

constexpr auto kSkeletons = std::to_array<Skeleton>({
#include "skeletons.inc"
});

/// Takes from `text` what stands before the next `separator`.
std::string_view take_until(std::string_view& text, std::string_view separator) {
  const std::string_view part = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), part.size() + separator.size()));
  return part;
}

std::size_t closing_brace(std::string_view text) {
  std::size_t depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '{') ++depth;
    if (text[at] == '}' && depth-- == 0) return at;
  }
  throw std::logic_error(sformat("a skeleton leaves '${{{}' open", text));
}

/// Skeletons are short and ours, so this recursion is shallow.
template <class OnText, class OnWriter>
void expand(std::string_view text, const Bindings& bindings,
            OnText& on_text,  // NOLINT(misc-no-recursion)
            OnWriter& on_writer) {
  while (text.find("${") != std::string_view::npos) {
    on_text(take_until(text, "${"));
    std::string_view mark = text.substr(0, closing_brace(text));
    text.remove_prefix(mark.size() + 1);
    if (mark.find('?') != std::string_view::npos) {
      if (bindings.holds(take_until(mark, "?"))) expand(mark, bindings, on_text, on_writer);
    } else if (const Bindings::Value& value = bindings[mark]; value.writer) {
      on_writer(value.writer);
    } else {
      on_text(value.text);
    }
  }
  on_text(text);
}

void render_line(std::string_view line, const Bindings& bindings, Output& out) {
  const std::string_view bare = trim(line);
  if (bare.starts_with("${") && bare.find_first_of("?}") == bare.size() - 1) {
    if (const Bindings::Value& value = bindings[bare.substr(2, bare.size() - 3)]; value.writer) {
      return value.writer(out);
    }
  }
  auto on_text = [&](std::string_view text) { out << text; };
  auto on_writer = [&](const Bindings::Writer& writer) { writer(out); };
  expand(line, bindings, on_text, on_writer);
  out << '\n';
}

void set(std::string_view operands, Bindings& bindings) {
  const std::string_view name = take_until(operands, " ");
  std::string value;
  auto on_text = [&](std::string_view text) { value += text; };
  auto on_writer = [&](const Bindings::Writer&) {
    throw std::logic_error("@set cannot use a writer");
  };
  expand(operands, bindings, on_text, on_writer);
  bindings.text(name, value);
}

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
      const Value& value = (*this)[name.substr(negated ? 1 : 0)];
      all = all && (value.writer || !value.text.empty()) != negated;
    }
    if (all) return true;
  }
  return false;
}

void render_text(std::string_view text, Bindings& bindings,
                 Output& out) {  // NOLINT(misc-no-recursion)
  enum class Branch : std::uint8_t { seeking, taking, done };
  std::vector<Branch> open{Branch::taking};
  while (!text.empty()) {
    const std::string_view line = take_until(text, "\n");
    const bool active = open.back() == Branch::taking;
    std::string_view operands = line;
    const std::string_view keyword = line.starts_with('@') ? take_until(operands, " ") : "";
    if (keyword == "@if") open.push_back(active ? Branch::seeking : Branch::done);
    if (keyword == "@if" || keyword == "@elif" || keyword == "@else") {
      if (open.back() != Branch::seeking) {
        open.back() = Branch::done;
      } else if (keyword == "@else" || bindings.holds(operands)) {
        open.back() = Branch::taking;
      }
    } else if (keyword == "@end") {
      open.pop_back();
    } else if (!active || keyword == "@#") {
      continue;
    } else if (keyword == "@include") {
      render_text(skeleton_text(operands), bindings, out);
    } else if (keyword == "@set") {
      set(operands, bindings);
    } else {
      render_line(line, bindings, out);
    }
  }
  if (open.size() != 1) throw std::logic_error("a skeleton leaves an @if open");
}

void render_skeleton(std::string_view path, Bindings& bindings, Output& out) {
  render_text(skeleton_text(path), bindings, out);
}

std::string_view skeleton_text(std::string_view path) {
  const auto* found = std::ranges::find(kSkeletons, path, &Skeleton::path);
  if (found == kSkeletons.end()) throw std::logic_error(sformat("there is no skeleton {}", path));
  return found->text;
}

std::vector<std::string_view> skeleton_texts(std::string_view folder) {
  std::vector<std::string_view> texts;
  for (const Skeleton& skeleton : kSkeletons) {
    if (skeleton.path.starts_with(folder)) texts.push_back(skeleton.text);
  }
  return texts;
}

}  // namespace anoa
