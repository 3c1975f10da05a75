#include "emit/user_code.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/utf8.hpp"

namespace anoa {
namespace {

void write_fragments(Output& out, const Code& code, const Speller& speller) {
  for (const Code::Fragment& fragment : code.fragments) {
    if (const auto* span = std::get_if<Span>(&fragment)) {
      out << out.sources().text(*span);
    } else if (const auto* reference = std::get_if<Reference>(&fragment)) {
      speller(out, *reference);
    } else {
      out << std::get<std::string>(fragment);
    }
  }
}

}  // namespace

void write_code(Output& out, const Code& code, const Speller& speller) {
  out.enter_grammar(code.span);
  write_fragments(out, code, speller);
  out.leave_grammar();
}

Code inside_of(Code code) {
  // A brace that the front end has added is a fragment of its own.
  if (auto* first = std::get_if<Span>(&code.fragments.front())) {
    code.span.begin = ++first->begin;
  } else {
    code.fragments.front() = std::string();
  }
  if (auto* last = std::get_if<Span>(&code.fragments.back())) {
    code.span.end = --last->end;
  } else {
    code.fragments.back() = std::string();
  }
  return code;
}

std::string body_of(const SourceSet& sources, const Code& action, const Speller& speller) {
  Output out("", sources);
  write_fragments(out, inside_of(action), speller);
  return std::move(out).finish().text;
}

std::vector<Span> prologues_of(const UserCode& code) {
  std::vector<Span> first;
  std::vector<Span> others = code.early_prologues;
  others.insert(others.end(), code.late_prologues.begin(), code.late_prologues.end());
  for (const CodeBlock& block : code.blocks) {
    (block.qualifier == "top" ? first : others).push_back(block.span);
  }
  std::ranges::sort(others);
  first.insert(first.end(), others.begin(), others.end());
  return first;
}

void bind_parameters(std::string_view kind, std::span<const Parameter> parameters,
                     Bindings& bindings) {
  std::string formals;
  std::string arguments;
  for (const Parameter& parameter : parameters) {
    formals += sformat(", {}", parameter.declaration);
    arguments += sformat(", {}", parameter.name);
  }
  const std::size_t comma = parameters.empty() ? 0 : 2;
  bindings.text(sformat("{}.formals", kind), formals);
  bindings.text(sformat("{}.arguments", kind), arguments);
  bindings.text(sformat("{}.formal_list", kind), formals.substr(comma));
  bindings.text(sformat("{}.argument_list", kind), arguments.substr(comma));
}

std::string ascii_literal(std::string_view text) {
  std::string literal = "\"";
  while (!text.empty()) {
    const auto [code_point, length] = first_character(text);
    text.remove_prefix(length);
    if (code_point == '"' || code_point == '\\') literal += '\\';
    literal += code_point >= ' ' && code_point <= '~'
                   ? std::string(1, static_cast<char>(code_point))
                   : sformat("\\u{{{:x}}}", code_point < 0 ? 0xFFFD : code_point);
  }
  return literal + '"';
}

}  // namespace anoa
