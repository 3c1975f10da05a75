#include "emit/javascript/javascript_backend.hpp"

#include "base/text.hpp"
#include "emit/built_in_scanner.hpp"
#include "emit/error_examples.hpp"
#include "emit/javascript/javascript_actions.hpp"
#include "emit/matcher/dfa_tables.hpp"
#include "emit/mending.hpp"
#include "emit/openers.hpp"
#include "emit/symbol_names.hpp"
#include "emit/user_code.hpp"
#include "front/trees.hpp"

namespace anoa {
namespace {

constexpr TableStyle kTypedArrays{{"Uint8Array", "Uint16Array", "Int32Array"}, "  "};

/// In the skeleton, types stand in comments: `/*: number*/` and `/*:: as const*/`.
std::string with_types_resolved(std::string_view skeleton, bool keeps_types) {
  std::string text;
  for (std::size_t start = 0; (start = skeleton.find("/*:")) != std::string_view::npos;) {
    const std::size_t end = skeleton.find("*/", start);
    const std::size_t first = start + (skeleton[start + 3] == ':' ? 4 : 2);
    text.append(skeleton.substr(0, start))
        .append(keeps_types ? skeleton.substr(first, end - first) : "");
    skeleton.remove_prefix(end + 2);
  }
  return text.append(skeleton);
}

void bind_symbols(const Job& job, Bindings& bindings) {
  const Spec& spec = job.spec;
  std::vector<Terminal> named;
  for (const Terminal token : spec.grammar.terminals()) {
    if (!spec.info(token).built_in && !spec.info(token).identifier.empty()) named.push_back(token);
  }
  bindings.loop("kinds", named.size(), [&spec, named](std::size_t round, Bindings& to) {
    const SymbolInfo& info = spec.info(named[round]);
    const std::string name =
        sformat("{}{}", trim(spec.options.token_prefix.value), info.identifier);
    const std::string key = is_c_identifier(name) ? name : ascii_literal(name);
    to.text("kind.name", key);
    // Written plainly, that key would set the object's prototype.
    to.text("kind.key", name == "__proto__" ? "[\"__proto__\"]" : key);
    to.number("kind.code", static_cast<std::size_t>(info.code));
  });
  bindings.writer("names", [&spec](Output& out) {
    for (const Symbol symbol : spec.grammar.symbols())
      out << "  " << ascii_literal(plain_name(spec, symbol)) << ",\n";
  });
  bindings.writer("terminals", [&spec](Output& out) {
    for (const Terminal token : spec.grammar.terminals()) {
      if (token != kErrorToken && token != kUndefinedToken)
        out << "  [" << spec.info(token).code << ", " << token.index() << "],\n";
    }
    for (const auto& [text, token] : tokens_by_text(spec))
      out << "  [" << ascii_literal(text) << ", " << token.index() << "],\n";
  });
  bind_token_codes(job, kTypedArrays, bindings);
}

void bind_types(const Job& job, bool has_types, Bindings& bindings) {
  const std::string_view result = job.spec.symbols[job.grammar().rhs(Rule(0))[0]].type;
  // The declarations beside a module in JavaScript cannot see the types that its code names.
  bindings.text("result_type", result.empty() || !has_types ? "any" : result);
  std::string formals;
  for (const Parameter& parameter : job.spec.code.parse_parameters)
    formals += sformat("{}: any, ", parameter.name);
  bindings.text("declared_formals", formals);
  if (!job.options().builds_tree) return;
  const TreeShape shape = tree_shape(job.spec);
  std::vector<std::string> kinds;
  std::vector<std::string> fields;
  for (const TreeShape::Kind& kind : shape.kinds)
    kinds.push_back("  | " + ascii_literal(kind.name));
  for (const std::string& field : shape.fields) fields.push_back("  | " + ascii_literal(field));
  bindings.text("node_kind_union", join(kinds, "\n"));
  bindings.text("field_union", fields.empty() ? "  never" : join(fields, "\n"));
}

void bind_scanner(const Job& job, Bindings& bindings) {
  bind_scanner_options(job, bindings);
  if (!job.spec.lexicon) return;
  const Lexicon& lexicon = *job.spec.lexicon;
  bind_dfa_tables(lexicon.dfa, ByteClasses(lexicon.dfa), kTypedArrays, bindings);
  bindings.loop("token_rules", lexicon.rules.size(),
                [&job, &lexicon](std::size_t round, Bindings& to) {
                  const TokenRule& rule = lexicon.rules[Goal(round)];
                  bind_token_rule(job, Goal(round), to);
                  to.flag("token.action", rule.action.has_value());
                  to.text("token.literal", rule.is_literal && !rule.is_caseless && lexicon.is_utf8
                                               ? ascii_literal(rule.text)
                                               : "");
                });
}

/// TypeScript looks for `x.d.ts` beside `x.js`, and for `x.d.mts` beside `x.mjs`.
std::string declarations_path(const std::string& module) {
  const std::size_t extension = module.size() - base_name(module).size() +
                                std::min(base_name(module).rfind('.'), base_name(module).size());
  return module.substr(0, extension) + (module.ends_with(".mjs") ? ".d.mts" : ".d.ts");
}

std::vector<OutputFile> emit_module(const Job& job, bool has_types, Diagnostics& diagnostics) {
  Bindings bindings;
  bindings.text("version", ANOA_VERSION);
  bindings.flag("typescript", has_types);
  bindings.flag("locations", job.options().has_locations);
  bindings.flag("terse", job.options().given_messages == Options::Messages::simple);
  bindings.flag("errors.exact", job.options().messages() == Options::Messages::exact);
  bind_tables(job, kTypedArrays, bindings);
  bind_rows_apart(job.packed, kTypedArrays, bindings);
  bind_expectations(job, kTypedArrays, ascii_literal, bindings);
  bind_openers(job, kTypedArrays, bindings);
  bind_mending(job, kTypedArrays, ascii_literal, bindings);
  bind_error_examples(job, ascii_literal, bindings, diagnostics);
  bind_parameters("parse", job.spec.code.parse_parameters, bindings);
  bind_symbols(job, bindings);
  bind_types(job, has_types, bindings);
  bind_scanner(job, bindings);
  JavaScriptActions actions(job, has_types);
  actions.bind(bindings);
  bindings.preprocess = [has_types](std::string_view text) {
    return with_types_resolved(text, has_types);
  };

  const auto rendered = [&](std::string path, std::string_view skeleton) {
    Output out(std::move(path), job.sources());
    render_skeleton(skeleton, bindings, out);
    return std::move(out).finish();
  };
  std::vector<OutputFile> files{rendered(job.names.parser, "javascript/module.js")};
  if (!has_types)
    files.push_back(rendered(declarations_path(job.names.parser), "javascript/module.d.ts"));
  return files;
}

}  // namespace

std::vector<OutputFile> emit_javascript(const Job& job, Diagnostics& diagnostics) {
  return emit_module(job, /*has_types=*/false, diagnostics);
}

std::vector<OutputFile> emit_typescript(const Job& job, Diagnostics& diagnostics) {
  return emit_module(job, /*has_types=*/true, diagnostics);
}

}  // namespace anoa
