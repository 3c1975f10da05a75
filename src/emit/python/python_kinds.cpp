#include "emit/python/python_kinds.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "emit/symbol_names.hpp"

namespace anoa {
namespace {

constexpr auto kPythonKeywords = std::to_array<std::string_view>(
    {"False", "None",     "True",  "and",    "as",   "assert", "async",  "await",    "break",
     "class", "continue", "def",   "del",    "elif", "else",   "except", "finally",  "for",
     "from",  "global",   "if",    "import", "in",   "is",     "lambda", "nonlocal", "not",
     "or",    "pass",     "raise", "return", "try",  "while",  "with",   "yield"});

/// The names with which a class cannot hold a number. Others of this shape, such as `__asm__`, can.
constexpr auto kNamesOfAnyClass = std::to_array<std::string_view>({"__abstractmethods__",
                                                                   "__annotate__",
                                                                   "__annotations__",
                                                                   "__base__",
                                                                   "__bases__",
                                                                   "__basicsize__",
                                                                   "__class__",
                                                                   "__classcell__",
                                                                   "__classdictcell__",
                                                                   "__debug__",
                                                                   "__dict__",
                                                                   "__dictoffset__",
                                                                   "__flags__",
                                                                   "__itemsize__",
                                                                   "__mro__",
                                                                   "__name__",
                                                                   "__qualname__",
                                                                   "__slots__",
                                                                   "__static_attributes__",
                                                                   "__text_signature__",
                                                                   "__weakrefoffset__"});

std::string attribute_for(std::string name) {
  const bool is_taken = std::ranges::count(kPythonKeywords, name) > 0 ||
                        std::ranges::count(kNamesOfAnyClass, name) > 0;
  return is_taken ? name + '_' : std::move(name);
}

/// In the body of a class, Python puts the class's name before such a name.
bool is_mangled(std::string_view name) { return name.starts_with("__") && !name.ends_with("__"); }

/// What is not ASCII is left for Python to judge.
bool can_start_name(std::string_view prefix) {
  const auto fits = [](char c) { return is_word_character(c) || (c & 0x80) != 0; };
  return prefix.empty() || (!is_digit(prefix[0]) && std::ranges::all_of(prefix, fits));
}

}  // namespace

void bind_python_kinds(const Spec& spec, Bindings& bindings, Diagnostics& diagnostics) {
  const std::string_view prefix = trim(spec.options.token_prefix.value);
  std::string body;
  std::string after;
  std::map<std::string, const SymbolInfo*> owners;
  for (const Terminal token : spec.grammar.terminals()) {
    const SymbolInfo& info = spec.info(token);
    if (info.built_in || !has_identifier(info)) continue;
    const std::string name = attribute_for(sformat("{}{}", prefix, info.identifier));
    body += sformat("    {}: _yy_typing.Final = {}\n", name, info.code);
    if (is_mangled(name)) after += sformat("_yy_setattr(Kind, \"{}\", {})\n", name, info.code);
    const auto [entry, is_new] = owners.emplace((is_mangled(name) ? "_Kind" : "") + name, &info);
    if (is_new) continue;
    const SymbolInfo& other = *entry->second;
    diagnostics
        .error(info.span,
               sformat("in Python, the tokens {} and {} would both be Kind.{}; rename one",
                       other.identifier, info.identifier, entry->first))
        .note(other.span, sformat("{} is declared here", other.identifier));
  }
  if (!owners.empty() && !can_start_name(prefix)) {
    diagnostics.error(spec.options.token_prefix.span,
                      sformat("a name in Python cannot start with '{}'", prefix));
  }
  bindings.writer("kinds", [body = std::move(body)](Output& out) { out << body; });
  bindings.writer("private_kinds", [after = std::move(after)](Output& out) { out << after; });
}

}  // namespace anoa
