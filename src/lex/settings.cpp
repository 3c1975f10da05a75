#include "lex/settings.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace anoa {
namespace {

using S = LexSettings;

template <auto Member>
void set_to(LexSettings& settings, bool on) {
  settings.*Member = on;
}

template <auto Member>
void set_opposite(LexSettings& settings, bool on) {
  settings.*Member = !on;
}

void set_nothing(LexSettings& /*settings*/, bool /*on*/) {}

void set_full(LexSettings& settings, bool on) {
  settings.full_tables = settings.reads_descriptor = on;
}

void set_locations(LexSettings& settings, bool on) {
  settings.bison_locations = on;
  settings.bison_bridge = settings.bison_bridge || on;
}

void set_main(LexSettings& settings, bool on) {
  settings.has_main = on;
  settings.wraps = settings.wraps && !on;
}

constexpr auto kSwitches = std::to_array<LexSwitch>({
    {"7bit", "no effect: every scanner takes all 256 bytes", set_nothing},
    {"8bit", "no effect", set_nothing},
    {"align", "no effect", set_nothing},
    {"always-interactive", "read every file a line at a time", set_to<&S::always_interactive>},
    {"array", "make yytext an array of YYLMAX bytes", set_to<&S::text_is_array>},
    {"backup", "list the states that back up in lex.backup", set_to<&S::reports_backing_up>},
    {"batch", "let a C++ class read in blocks", set_opposite<&S::interactive>},
    {"bison-bridge", "pass yylval to yylex, for a pure parser", set_to<&S::bison_bridge>},
    {"bison-locations", "pass yylval and yylloc to yylex", set_locations},
    {"c++", "write the C++ class yyFlexLexer", set_to<&S::cxx_class>},
    {"case-insensitive", "ignore the case of letters in patterns", set_to<&S::caseless>},
    {"case-sensitive", "the opposite, and the default", set_opposite<&S::caseless>},
    {"caseful", "the same as case-sensitive", set_opposite<&S::caseless>},
    {"caseless", "the same as case-insensitive", set_to<&S::caseless>},
    {"debug", "print each match while yy_flex_debug is set", set_to<&S::debugs>},
    {"default", "echo what no rule matches; nodefault makes that fatal",
     set_to<&S::has_default_rule>},
    {"ecs", "no effect", set_nothing},
    {"fast", "the same as batch and read together", set_full},
    {"full", "the same as batch and read together", set_full},
    {"interactive", "let a C++ class read a byte at a time, the default", set_to<&S::interactive>},
    {"lex-compat", "read the file as AT&T lex does; implies array and yylineno",
     set_to<&S::lex_compatible>},
    {"line", "write #line directives, the default", set_to<&S::marks_lines>},
    {"main", "write a main() that calls yylex(); implies noyywrap", set_main},
    {"meta-ecs", "no effect", set_nothing},
    {"never-interactive", "read in blocks, also from a terminal", set_to<&S::never_interactive>},
    {"perf-report", "name the rules that slow the scanner down", set_to<&S::reports_performance>},
    {"pointer", "make yytext a pointer, the default", set_opposite<&S::text_is_array>},
    {"posix-compat", "let ab{3} repeat ab, as POSIX says", set_to<&S::posix_compatible>},
    {"read", "read with read() and not with stdio", set_to<&S::reads_descriptor>},
    {"reentrant", "keep all state in a yyscan_t", set_to<&S::reentrant>},
    {"reject", "provide REJECT, even if no action names it", set_to<&S::rejects>},
    {"stack", "provide yy_push_state, yy_pop_state and yy_top_state", set_to<&S::has_stack>},
    {"stdinit", "set yyin and yyout before the first call", set_to<&S::initializes_streams>},
    {"stdout", "write the scanner to standard output", set_to<&S::to_standard_output>},
    {"unistd", "include <unistd.h>, the default", set_to<&S::includes_unistd>},
    {"verbose", "print the sizes of the automaton", set_to<&S::reports_sizes>},
    {"warn", "print warnings, the default", set_to<&S::warns>},
    {"yylineno", "count lines in yylineno", set_to<&S::counts_lines>},
    {"yymore", "provide yymore(), even if no code names it", set_to<&S::uses_more>},
    {"yywrap", "call yywrap() at the end of a file, the default", set_to<&S::wraps>},
});

constexpr auto kValueOptions = std::to_array<LexValueOption>({
    {"extra-type", "the type of yyextra", &S::extra_type},
    {"header", "the same as header-file", &S::header_path},
    {"header-file", "also write this header", &S::header_path},
    {"outfile", "the scanner's file", &S::code_path},
    {"prefix", "what the public names start with, in place of yy", &S::prefix},
    {"yyclass", "the class, derived from yyFlexLexer, whose yylex() is written", &S::derived_class},
});

constexpr auto kOptionalFunctions = std::to_array<std::string_view>({
    "input",          "unput",         "yy_pop_state",   "yy_push_state", "yy_top_state",
    "yy_scan_buffer", "yy_scan_bytes", "yy_scan_string", "yyalloc",       "yyfree",
    "yyrealloc",      "yyget_column",  "yyget_debug",    "yyget_extra",   "yyget_in",
    "yyget_leng",     "yyget_lineno",  "yyget_lloc",     "yyget_lval",    "yyget_out",
    "yyget_text",     "yyset_column",  "yyset_debug",    "yyset_extra",   "yyset_in",
    "yyset_lineno",   "yyset_lloc",    "yyset_lval",     "yyset_out",
});

}  // namespace

std::span<const LexSwitch> lex_switches() { return kSwitches; }
std::span<const LexValueOption> lex_value_options() { return kValueOptions; }
std::span<const std::string_view> optional_lex_functions() { return kOptionalFunctions; }

const std::vector<std::string>& lex_switch_words() {
  static const std::vector<std::string> kWords = [] {
    std::vector<std::string> words;
    words.reserve(2 * kSwitches.size() + kOptionalFunctions.size());
    for (const LexSwitch& option : kSwitches) words.emplace_back(option.name);
    for (const LexSwitch& option : kSwitches) words.push_back(sformat("no{}", option.name));
    for (const std::string_view name : kOptionalFunctions) words.push_back(sformat("no{}", name));
    return words;
  }();
  return kWords;
}

bool apply_lex_switch(LexSettings& settings, std::string_view word) {
  bool on = true;
  for (; word.starts_with("no"); word.remove_prefix(2)) on = !on;
  if (const auto found = std::ranges::find(kSwitches, word, &LexSwitch::name);
      found != kSwitches.end()) {
    found->set(settings, on);
    return true;
  }
  if (std::ranges::count(kOptionalFunctions, word) == 0) return false;
  if (on) {
    settings.omitted_functions.erase(std::string(word));
  } else {
    settings.omitted_functions.emplace(word);
  }
  return true;
}

std::vector<std::string> faults_of(const LexSettings& settings) {
  std::vector<std::string> faults;
  const auto exclude = [&](bool both, std::string_view first, std::string_view second) {
    if (both) faults.push_back(sformat("the options {} and {} exclude each other", first, second));
  };
  exclude(settings.cxx_class && settings.reentrant, "c++", "reentrant");
  exclude(settings.cxx_class && settings.bison_bridge, "c++", "bison-bridge");
  exclude(settings.lex_compatible && settings.cxx_class, "lex-compat", "c++");
  exclude(settings.lex_compatible && settings.reentrant, "lex-compat", "reentrant");
  exclude(settings.lex_compatible && settings.bison_bridge, "lex-compat", "bison-bridge");
  exclude(settings.has_main && settings.bison_bridge, "main", "bison-bridge");
  if (!settings.derived_class.empty() && !settings.cxx_class) {
    faults.emplace_back("the option yyclass needs the option c++");
  }
  if (!is_c_identifier(settings.prefix + "lex")) {
    faults.push_back(sformat("the prefix '{}' cannot start a name in C", settings.prefix));
  }
  return faults;
}

}  // namespace anoa
