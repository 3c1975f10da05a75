#include "emit/go/go_names.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "emit/go/go_dialects.hpp"
#include "emit/user_code.hpp"

namespace anoa {
namespace {

using golayout::DeclaredName;

constexpr auto kGoKeywords = std::to_array<std::string_view>(
    {"break",  "case",        "chan", "const",   "continue", "default", "defer",
     "else",   "fallthrough", "for",  "func",    "go",       "goto",    "if",
     "import", "interface",   "map",  "package", "range",    "return",  "select",
     "struct", "switch",      "type", "var"});

/// What the skeleton declares in the package for users, whatever the options.
constexpr auto kGoInterface = std::to_array<std::string_view>(
    {"__yyfmt__",      "yyDebug",         "yyEofCode",      "yyErrCode",
     "yyErrorMessage", "yyErrorMessages", "yyErrorVerbose", "yyInitialStackSize",
     "yyLexer",        "yyNewParser",     "yyParse",        "yyParser",
     "yyParserImpl",   "yyPrivate",       "yyStatenames",   "yyStatname",
     "yyTok1",         "yyTok2",          "yyTok3",         "yyTokname",
     "yyToknames",     "yylex1"});

constexpr auto kGoScannerInterface = std::to_array<std::string_view>(
    {"yyAutomaton", "yyError", "yyFrame", "yyInput", "yyParseFile", "yyPosition", "yyReadInput"});

constexpr auto kGoMendingInterface = std::to_array<std::string_view>(
    {"yyAdviseDrop", "yyAdviseGiveUp", "yyAdviseInsert", "yyAdviseRead", "yyAdviseReport",
     "yyAdviseTake", "yyBuilder",      "yyDelete",       "yyEdit",       "yyEditAction",
     "yyField",      "yyInsert",       "yyKeep",         "yyMender",     "yyNewTree",
     "yyNode",       "yyNodeData",     "yyNodeKind",     "yyParseTree",  "yyQueued",
     "yyReached",    "yyRun",          "yySearch",       "yyTree",       "yyTreeError"});
constexpr auto kPredeclaredForMending = std::to_array<std::string_view>(
    {"bool", "byte", "false", "int32", "iota", "nil", "true", "uint16", "uint32"});

/// The locals of Parse that actions see.
constexpr auto kGoLocals =
    std::to_array<std::string_view>({"Errflag", "Nerrs", "yyDollar", "yyS", "yyVAL", "yylex", "yyn",
                                     "yyp", "yypt", "yyrcvr", "yytoken"});

/// Names that only the skeleton uses, which can therefore give way to the grammar's.
constexpr auto kGoPrivateNames = std::to_array<std::string_view>({"yyAct", "yyPact", "yyg", "yyj"});

constexpr auto kPredeclaredInUse =
    std::to_array<std::string_view>({"append", "int", "len", "make", "string", "uint"});
constexpr auto kPredeclaredForExactErrors =
    std::to_array<std::string_view>({"bool", "false", "nil"});

bool is_among(std::span<const std::string_view> names, std::string_view name) {
  return std::ranges::find(names, name) != names.end();
}

}  // namespace

GoNames::GoNames(const Spec& spec)
    : spec_(spec),
      prefix_(spec.settings.name_prefix.value_or(spec.options.prefix).value),
      messages_(spec.options.messages()) {
  std::vector<Span> code = prologues_of(spec.code);
  if (spec.code.epilogue) code.push_back(*spec.code.epilogue);
  for (const Span span : code) {
    for (const DeclaredName& declared : golayout::top_level_names(spec.sources->text(span))) {
      if (declared.kind == DeclaredName::Kind::package) {
        package_ = declared.name;
      } else if (declared.name != "_") {
        declared_.try_emplace(declared.name, declared);
        taken_.emplace(declared.name);
      }
    }
  }
  for (const Terminal token : spec.grammar.terminals()) taken_.insert(constant(token));
  // For goyacc, another file of the package may declare the type.
  const auto own_values = declared_.find(spell("yySymType"));
  defines_values_ =
      !spec.code.union_members.empty() ||
      (spec.settings.dialect != &kGoyaccDialect &&
       (own_values == declared_.end() || own_values->second.kind != DeclaredName::Kind::type));
}

std::string GoNames::spell(std::string_view text) const {
  std::string spelled;
  while (!text.empty()) {
    const auto length = std::ranges::find_if_not(text, is_word_character) - text.begin();
    const std::string_view word = text.substr(0, std::max<std::size_t>(length, 1));
    text.remove_prefix(word.size());
    // goyacc's prefix leaves the field yys alone.
    if (!word.starts_with("yy") || word == "yys") {
      spelled += word;
      continue;
    }
    std::string name = prefix_ + std::string(word.substr(2));
    while (is_among(kGoPrivateNames, word) && (is_taken(name) || is_among(kGoLocals, name))) {
      name += '_';
    }
    spelled += name;
  }
  return spelled;
}

std::string GoNames::constant(Terminal token) const {
  const SymbolInfo& info = spec_.info(token);
  if (info.built_in || !is_go_identifier(info.identifier)) return {};
  return sformat("{}{}", spec_.options.token_prefix.value, info.identifier);
}

std::string_view GoNames::integer_type(std::string_view type) const {
  return is_taken(type) ? "int" : type;
}

bool GoNames::is_generated(std::string_view name) const {
  if (!name.starts_with(prefix_) && !name.starts_with('_')) return false;
  const auto is_spelled_so = [&](std::string_view own) { return spell(own) == name; };
  return std::ranges::any_of(kGoInterface, is_spelled_so) ||
         (messages_ == Options::Messages::exact && is_spelled_so("yyMaxExpected")) ||
         (spec_.lexicon && std::ranges::any_of(kGoScannerInterface, is_spelled_so)) ||
         (spec_.options.mends() && std::ranges::any_of(kGoMendingInterface, is_spelled_so)) ||
         (spec_.options.has_locations && is_spelled_so("yyLocation")) ||
         (defines_values_ && is_spelled_so("yySymType"));
}

bool GoNames::is_needed(std::string_view name) const {
  return is_among(kPredeclaredInUse, name) ||
         (spec_.options.mends() && is_among(kPredeclaredForMending, name)) ||
         (spec_.lexicon &&
          (is_among(kPredeclaredForExactErrors, name) || name == "byte" || name == "error")) ||
         name == (messages_ == Options::Messages::simple ? "false" : "true") ||
         (messages_ == Options::Messages::exact && is_among(kPredeclaredForExactErrors, name));
}

Span GoNames::span_of(const DeclaredName& declared) const {
  return spec_.sources->span_of(declared.name);
}

void GoNames::check(Diagnostics& diagnostics) const {
  check_prefixes(diagnostics);
  for (const Terminal token : spec_.grammar.terminals()) {
    const std::string name = constant(token);
    if (!name.empty()) check_constant(name, spec_.info(token).span, diagnostics);
  }
  for (const auto& [name, declared] : declared_) check_declared(declared, diagnostics);
}

void GoNames::check_prefixes(Diagnostics& diagnostics) const {
  for (const std::string_view local : kGoLocals) {
    const std::string name = spell(local);
    if (!is_among(kGoKeywords, name) && !is_needed(name)) continue;
    diagnostics.error(spec_.settings.name_prefix.value_or(spec_.options.prefix).span,
                      sformat("the prefix {} turns the parser's variable {} into Go's own '{}'",
                              prefix_, local, name));
  }
  const auto is_misspelled = [](const std::string& name) {
    return !name.empty() && !is_go_identifier(name);
  };
  for (const Terminal token : spec_.grammar.terminals()) {
    if (!is_misspelled(constant(token))) continue;
    diagnostics.error(spec_.options.token_prefix.span,
                      sformat("this prefix makes {}, which is no name in Go", constant(token)));
    return;
  }
}

void GoNames::check_constant(const std::string& name, Span span, Diagnostics& diagnostics) const {
  const auto message = [&](std::string_view obstacle) {
    return sformat("this token's constant is called {}, {}; rename the token{}", name, obstacle,
                   spec_.settings.dialect == &kGoyaccDialect ? "" : ", or set api.token.prefix");
  };
  const auto is_spelled_so = [&](std::string_view local) { return spell(local) == name; };
  if (is_among(kGoKeywords, name)) {
    diagnostics.error(span, message("which is a keyword of Go"));
  } else if (name == "init" || (name == "main" && package_ == "main")) {
    diagnostics.error(span, message("which Go reserves for a function"));
  } else if (is_needed(name)) {
    diagnostics.error(span, message("which hides a name of Go that the parser needs"));
  } else if (is_generated(name) || name == spell("yySymType")) {
    diagnostics.error(span, message("which is a name of the parser's interface"));
  } else if (const auto other = declared_.find(name); other != declared_.end()) {
    const std::string text = message("which the grammar's code declares too");
    Diagnostic& report = other->second.kind == DeclaredName::Kind::likely_import
                             ? diagnostics.warn(Warning::other, span, text)
                             : diagnostics.error(span, text);
    report.note(span_of(other->second), "declared here");
  } else if ((name.starts_with(prefix_) || is_among(kGoLocals, name)) &&
             std::ranges::any_of(kGoLocals, is_spelled_so)) {
    diagnostics.warn(Warning::other, span, message("which in actions is a variable of the parser"));
  }
}

void GoNames::check_declared(const DeclaredName& declared, Diagnostics& diagnostics) const {
  if (is_generated(declared.name) && declared.kind != DeclaredName::Kind::likely_import) {
    diagnostics.error(span_of(declared),
                      sformat("the parser declares {} too; rename this one, or give the parser "
                              "another prefix",
                              declared.name));
  } else if (is_needed(declared.name)) {
    diagnostics.warn(Warning::other, span_of(declared),
                     sformat("this hides Go's own {}, which the parser needs", declared.name));
  }
}

}  // namespace anoa
