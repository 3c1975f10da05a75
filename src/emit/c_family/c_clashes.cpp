#include "emit/c_family/c_clashes.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>

#include "base/text.hpp"
#include "codegen/template.hpp"
#include "emit/c_family/c_code.hpp"
#include "emit/c_family/c_library.hpp"
#include "emit/c_family/c_syntax.hpp"

namespace anoa {
namespace {

using OutlinedName = CodeOutline::Name;

/// The code that stands before the enumeration of the tokens.
std::vector<Span> code_before_tokens(const UserCode& code) {
  std::vector<Span> spans = code.early_prologues;
  for (const std::string_view qualifier : {"top", "requires"}) {
    std::ranges::copy(blocks_of(code, qualifier), std::back_inserter(spans));
  }
  return spans;
}

class ClashFinder {
 public:
  ClashFinder(const Job& job, const CNames& names, Diagnostics& diagnostics)
      : job_(job),
        names_(names),
        diagnostics_(diagnostics),
        flavor_(names.flavor()),
        outline_(outline_code(*job.spec.sources, code_before_tokens(job.spec.code))) {
    for (const OutlinedName& name : outline_.declared) declared_.emplace(name.text, name);
    // In C++ the tokens have a scope of their own, which only macros reach into.
    if (flavor_ == Flavor::cxx) {
      outline_.includes.insert(outline_.includes.end(), {"stdio.h", "stdlib.h", "errno.h"});
    }
  }

  void run() {
    // C has one scope for both enumerations.
    Scope of_cxx_kinds;
    Scope& kinds = flavor_ == Flavor::c ? tokens_ : of_cxx_kinds;
    Scope members;
    tokens_.emplace(names_.empty_token(), Symbol());
    kinds.emplace(names_.kind_prefix() + "YYEMPTY", Symbol());
    for (const Symbol symbol : job_.grammar().symbols()) {
      const Terminal terminal = job_.grammar().terminal(symbol);
      const std::string token = terminal ? names_.token(terminal) : "";
      const bool is_member =
          names_.value_kind() == ValueKind::typed_union && !job_.spec.symbols[symbol].type.empty();
      const bool is_free = (token.empty() || claim(token, symbol, tokens_, "api.token.prefix")) &&
                           claim(names_.kind(symbol), symbol, kinds, "api.symbol.prefix");
      if (is_free && is_member) claim(names_.member(symbol), symbol, members, "api.token.prefix");
    }
  }

 private:
  using Scope = std::unordered_map<std::string, Symbol>;

  /// False, with a warning, if `name` is taken. `remedy` is the variable that would change it.
  bool claim(const std::string& name, Symbol symbol, Scope& scope, std::string_view remedy) {
    const auto [owner, is_new] = scope.try_emplace(name, symbol);
    const bool is_global = flavor_ == Flavor::c && &scope == &tokens_;
    const OutlinedName* declared = declaration_of(name, is_global);
    std::string cause;
    if (!is_new) {
      // Of a symbol that the user wrote and one that every grammar has, blame the first.
      Symbol other = owner->second;
      if (other && job_.spec.symbols[symbol].built_in) std::swap(symbol, other);
      cause = other && !job_.spec.symbols[other].built_in
                  ? sformat("{} has that name too", job_.grammar().name(other))
                  : "the parser uses that name itself";
    } else if (job_.spec.symbols[symbol].built_in) {
      return true;
    } else {
      cause = declared != nullptr ? "the grammar's code declares that name too"
                                  : other_use_of(name, is_global);
    }
    if (cause.empty()) return true;
    Diagnostic& warning = diagnostics_.warn(
        Warning::name_clash, job_.spec.symbols[symbol].span,
        sformat("this symbol is called {} in the parser, but {}; rename it, or define {}", name,
                cause, remedy));
    if (is_new && declared != nullptr) {
      warning.note(job_.sources().span_of(declared->text), "declared here");
    }
    return false;
  }

  bool is_undefined(std::string_view name) const {
    return std::ranges::find(outline_.undefined, name) != outline_.undefined.end();
  }

  const OutlinedName* declaration_of(std::string_view name, bool is_global) const {
    const auto found = declared_.find(name);
    if (found == declared_.end()) return nullptr;
    const bool is_macro = found->second.kind == OutlinedName::Kind::macro;
    return (is_macro ? !is_undefined(name) : is_global) ? &found->second : nullptr;
  }

  std::string other_use_of(std::string_view name, bool is_global) {
    if (is_keyword_of(flavor_, name)) {
      return sformat("that is a keyword of {}", flavor_ == Flavor::c ? "C" : "C++");
    }
    if (is_parsers_own(name, is_global)) return "the parser uses that name itself";
    for (const std::string& header : outline_.includes) {
      if ((header_defines_macro(header, name) && !is_undefined(name)) ||
          (is_global && header_declares(header, name))) {
        return sformat("<{}> has that name too", header);
      }
    }
    return "";
  }

  bool is_parsers_own(std::string_view name, bool is_global) {
    const auto is_any = [&](std::string_view prefix, std::initializer_list<std::string_view> ends) {
      return name.starts_with(prefix) && std::ranges::count(ends, name.substr(prefix.size())) > 0;
    };
    if (is_any(to_upper(names_.type_prefix()), {"DEBUG", "STYPE", "LTYPE", "TOKENTYPE"})) {
      return true;
    }
    if (flavor_ == Flavor::cxx && is_any("", {"token", "token_kind_type", "yytokentype"})) {
      return true;
    }
    // With -y each token is a macro too, and so replaces even a member's name.
    if (is_global && (is_any("", {"malloc", "free"}) ||
                      is_any(names_.function_prefix(),
                             {"parse", "lex", "error", "char", "lval", "lloc", "nerrs", "debug"}) ||
                      (job_.settings().yacc && job_.options().has_locations &&
                       is_any("", {"first_line", "first_column", "last_line", "last_column"})))) {
      return true;
    }
    const bool may_be_ours = name.starts_with("YY") || (is_global && name.starts_with("yy"));
    return may_be_ours && skeleton_names().contains(name);
  }

  const std::set<std::string_view>& skeleton_names() {
    if (!skeleton_names_.empty()) return skeleton_names_;
    for (const char* folder : {flavor_ == Flavor::c ? "c/" : "cxx/", "c_family/"}) {
      for (const std::string_view text : skeleton_texts(folder)) {
        for (const std::string_view word : code_tokens(text, kCCode)) {
          skeleton_names_.insert(word);
        }
      }
    }
    return skeleton_names_;
  }

  const Job& job_;
  const CNames& names_;
  Diagnostics& diagnostics_;
  Flavor flavor_;
  CodeOutline outline_;
  std::unordered_map<std::string_view, OutlinedName> declared_;
  Scope tokens_;
  std::set<std::string_view> skeleton_names_;
};

/// The user's text that goes into the header.
std::vector<std::string_view> texts_in_header(const Job& job, const CNames& names) {
  std::vector<std::string_view> texts;
  texts.reserve(job.spec.code.parse_parameters.size());
  for (const Parameter& parameter : job.spec.code.parse_parameters) {
    texts.emplace_back(parameter.declaration);
  }
  for (const Span span : job.spec.code.union_members) texts.push_back(job.spec.sources->text(span));
  texts.push_back(text_of(job.options().location_type));
  const ValueKind values = names.value_kind();
  if (values == ValueKind::custom) texts.emplace_back(job.options().value_type);
  if (values == ValueKind::typed_union || values == ValueKind::variant) {
    for (const SymbolInfo& symbol : job.spec.symbols) texts.push_back(symbol.type);
  }
  return texts;
}

}  // namespace

void check_name_clashes(const Job& job, const CNames& names, Diagnostics& diagnostics) {
  if (diagnostics.enabled(Warning::name_clash)) ClashFinder(job, names, diagnostics).run();
}

void check_header_types(const Job& job, const CNames& names, Diagnostics& diagnostics) {
  if (job.names.header.empty() || !diagnostics.enabled(Warning::header)) return;
  const SourceSet& source = *job.spec.sources;
  std::set<std::string_view> wanted;
  for (const std::string_view text : texts_in_header(job, names)) {
    std::string_view before;
    for (const std::string_view word : code_tokens(text, kCCode)) {
      if (before != "struct" && before != "union" && before != "class") wanted.insert(word);
      before = word;
    }
  }
  const std::vector<Span> required = blocks_of(job.spec.code, "requires");
  for (const OutlinedName& name : outline_code(source, required).declared) wanted.erase(name.text);
  for (const OutlinedName& name :
       outline_code(source, code_before_parser(job.spec.code)).declared) {
    if (name.kind != OutlinedName::Kind::type || wanted.erase(name.text) == 0) continue;
    diagnostics.warn(Warning::header, source.span_of(name.text),
                     sformat("the header uses the type {}, which only the parser's file declares; "
                             "move its declaration into '%code requires'",
                             name.text));
  }
}

}  // namespace anoa
