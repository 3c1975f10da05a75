#include "emit/flex/flex_backend.hpp"

#include "base/text.hpp"
#include "emit/flex/flex_rules.hpp"

namespace anoa {
namespace {

/// `yyget_NAME` and `yyset_NAME`
struct Accessor {
  std::string_view name;
  std::string_view type;
  std::string_view variable;
  bool is_settable = true;
};

std::vector<Accessor> accessors_of(const LexSettings& settings) {
  std::vector<Accessor> all{
      {"debug", "int", "yy_flex_debug"},   {"in", "FILE *", "yyin"},
      {"out", "FILE *", "yyout"},          {"leng", "int", "yyleng", false},
      {"text", "char *", "yytext", false}, {"lineno", "int", "yylineno"},
  };
  if (!settings.reentrant) return all;
  all.insert(all.end(), {{"column", "int", "yycolumn"}, {"extra", "YY_EXTRA_TYPE", "yyextra"}});
  if (settings.bison_bridge) all.push_back({"lval", "YYSTYPE *", "yylval"});
  if (settings.bison_locations) all.push_back({"lloc", "YYLTYPE *", "yylloc"});
  return all;
}

/// The names that a prefix changes, each without its "yy".
std::vector<std::string> prefixed_names(const LexSettings& settings) {
  std::vector<std::string> names{"alloc", "realloc", "free"};
  if (settings.cxx_class) return names;
  names.insert(names.end(), {"lex", "lex_init", "lex_init_extra", "lex_destroy", "restart", "wrap",
                             "_create_buffer", "_delete_buffer", "_flush_buffer", "_init_buffer",
                             "_load_buffer_state", "_scan_buffer", "_scan_bytes", "_scan_string",
                             "_switch_to_buffer", "push_buffer_state", "pop_buffer_state",
                             "ensure_buffer_stack"});
  if (!settings.reentrant) {
    names.insert(names.end(), {"text", "leng", "in", "out", "lineno", "_flex_debug"});
  }
  for (const Accessor& accessor : accessors_of(settings)) {
    names.push_back(sformat("get_{}", accessor.name));
    if (accessor.is_settable) names.push_back(sformat("set_{}", accessor.name));
  }
  return names;
}

void bind_choices(const FlexJob& job, Bindings& bindings) {
  const LexSettings& settings = job.file.settings;
  for (const auto& [name, value] : std::initializer_list<std::pair<std::string_view, bool>>{
           {"always_interactive", settings.always_interactive},
           {"array", settings.text_is_array},
           {"bridge", settings.bison_bridge},
           {"counts_lines", settings.counts_lines},
           {"cxx", settings.cxx_class},
           {"debugs", settings.debugs},
           {"expands_m4_names", settings.expands_m4_names},
           {"has_main", settings.has_main},
           {"has_prefix", settings.prefix != "yy"},
           {"has_stack", settings.has_stack || settings.cxx_class},
           {"includes_unistd", settings.includes_unistd},
           {"initializes_streams", settings.initializes_streams},
           {"interactive", settings.is_interactive()},
           {"lex_compatible", settings.lex_compatible},
           {"locations", settings.bison_locations},
           {"never_interactive", settings.never_interactive},
           {"reads_descriptor", settings.reads_descriptor},
           {"reentrant", settings.reentrant},
           {"rejects", job.needs.rejects},
           {"uses_more", job.needs.uses_more},
           {"wraps", settings.wraps},
       }) {
    bindings.flag(name, value);
  }
  for (const std::string_view name : optional_lex_functions()) {
    bindings.flag(sformat("has_{}", name), !settings.omitted_functions.contains(name));
  }
  bindings.text("version", ANOA_VERSION);
  bindings.text("prefix", settings.prefix);
  bindings.text("extra_type", settings.extra_type);
  bindings.text("derived_class", settings.derived_class);
}

void bind_interface(const LexSettings& settings, Bindings& bindings) {
  const std::vector<std::string> names = prefixed_names(settings);
  bindings.loop("renamed", names.size(), [&settings, names](std::size_t i, Bindings& round) {
    round.text("renamed.from", "yy" + names[i]);
    round.text("renamed.to", settings.prefix + names[i]);
  });
  const std::vector<Accessor> accessors = accessors_of(settings);
  bindings.loop(
      "accessors", accessors.size(), [&settings, accessors](std::size_t i, Bindings& round) {
        const Accessor& accessor = accessors[i];
        const auto has = [&](std::string_view verb) {
          return !settings.omitted_functions.contains(sformat("yy{}_{}", verb, accessor.name));
        };
        round.text("accessor.name", accessor.name);
        round.text("accessor.type", accessor.type);
        round.text("accessor.variable", accessor.variable);
        round.flag("accessor.gets", has("get"));
        round.flag("accessor.sets", accessor.is_settable && has("set"));
        round.flag("accessor.in_buffer",
                   settings.reentrant && (accessor.name == "lineno" || accessor.name == "column"));
      });
  bindings.writer("guts", [&settings](Output& out) {
    if (!settings.reentrant) return;
    out << "  struct yyguts_t *yyg YYSC_UNUSED = (struct yyguts_t *) yyscanner;\n";
  });
}

void bind_user_code(const LexFile& file, Bindings& bindings) {
  const auto blocks = [&](std::string_view name, const std::vector<Span>& code) {
    bindings.writer(name, [&code](Output& out) {
      for (const Span span : code) out.user_code(span);
    });
  };
  blocks("top_code", file.top_code);
  blocks("definition_code", file.definition_code);
  blocks("entry_code", file.entry_code);
  bindings.writer("last_section", [&file](Output& out) {
    if (file.last_section) out.last_user_code(*file.last_section);
  });
  bindings.writer("condition_macros", [&file](Output& out) {
    for (const StartCondition condition : file.conditions.ids()) {
      out << "#define " << file.conditions[condition].name << ' ' << condition.index() << '\n';
    }
  });
  bindings.writer("macros", [&file](Output& out) {
    for (const std::string_view macro : file.settings.macros) {
      const std::size_t equals = macro.find('=');
      out << "#define " << macro.substr(0, equals) << ' '
          << (equals == std::string_view::npos ? "1" : macro.substr(equals + 1)) << '\n';
    }
  });
}

std::string code_path_of(const LexSettings& settings) {
  if (!settings.code_path.empty()) return settings.code_path;
  if (settings.to_standard_output) return "<stdout>";
  return sformat("lex.{}.{}", settings.prefix, settings.cxx_class ? "cc" : "c");
}

}  // namespace

std::vector<OutputFile> emit_flex_scanner(const FlexJob& job) {
  const LexSettings& settings = job.file.settings;
  const FlexRules rules(job);
  Bindings bindings;
  bind_choices(job, bindings);
  bind_interface(settings, bindings);
  bind_user_code(job.file, bindings);
  rules.bind(bindings);

  std::vector<OutputFile> files;
  const auto render = [&](std::string_view skeleton, std::string path) {
    Output out(std::move(path), job.sources, {},
               settings.marks_lines ? LineMarks::c : LineMarks::none);
    bindings.flag("in_header", !files.empty());
    render_skeleton(skeleton, bindings, out);
    files.push_back(std::move(out).finish());
  };
  render("flex/scanner.c", code_path_of(settings));
  if (!settings.header_path.empty()) render("flex/header.h", settings.header_path);
  return files;
}

}  // namespace anoa
