#include "emit/cxx_backend.hpp"

#include "base/text.hpp"
#include "emit/c_family.hpp"
#include "emit/c_rules.hpp"
#include "emit/cxx_variants.hpp"
#include "emit/symbol_names.hpp"

namespace anoa {
namespace {

void bind_namespace(const Job& job, const CNames& names, Bindings& bindings) {
  const Definition* given = job.variables().find("api.namespace");
  const std::string whole = given != nullptr ? given->value : names.function_prefix();
  const std::string parts = replace_all(whole, "::", "\n");
  std::vector<std::string> openings;
  for (const std::string_view part : split(parts, '\n')) {
    if (!trim(part).empty()) openings.push_back(sformat("namespace {} {{", trim(part)));
  }
  bindings.text("namespace", whole);
  bindings.text("namespace.open", join(openings, " "));
  bindings.text("namespace.close", std::string(openings.size(), '}'));
}

/// Each `%parse-param` is an argument of the constructor, and a member.
void bind_members(const Job& job, Bindings& bindings) {
  std::vector<std::string> formals;
  std::vector<std::string> initializers;
  std::string members;
  for (const Parameter& parameter : job.spec.code.parse_parameters) {
    std::string& formal = formals.emplace_back(parameter.declaration);
    formal.insert(formal.rfind(parameter.name) + parameter.name.size(), "_yyarg");
    initializers.push_back(sformat("{0} ({0}_yyarg)", parameter.name));
    members += sformat("\n    {};", parameter.declaration);
  }
  bindings.text("constructor_formals", join(formals, ", "));
  bindings.text("parameter_initializers", join(initializers, ", "));
  bindings.text("parameter_members", members);
}

void bind_class(const Job& job, const CNames& names, Bindings& bindings) {
  const Variables& variables = job.variables();
  const Backend backend = job.settings().backend;
  bindings.text("class", variables["api.parser.class"]);
  bindings.flag("old_glr", backend == Backend::glr_cc);
  bindings.flag("token_constructor", variables.flag("api.token.constructor"));
  bindings.flag("checks_variants",
                variables.flag("parse.assert") && names.value_kind() == ValueKind::variant);
  bindings.text("filename_type", variables["api.filename.type"]);
  const std::string_view filename_type = variables["api.filename.type"];
  bindings.flag("compares_locations",
                variables.find("define_location_comparison") != nullptr
                    ? variables.flag("define_location_comparison")
                    : filename_type == "std::string" || filename_type == "const std::string");
  bindings.text("name_type", bindings.holds("errors.verbose") ? "std::string" : "const char*");
  bindings.writer("unquoted_names", [&spec = job.spec](Output& out) {
    for (const Symbol symbol : spec.symbols.ids()) {
      out << "  " << c_string_literal(unquoted_name(spec, symbol)) << ",\n";
    }
  });
  bind_namespace(job, names, bindings);
  bind_members(job, bindings);
}

/// Relative to the parser's folder. Empty if the classes have no file of their own.
std::string location_file(const Job& job) {
  const Variables& variables = job.variables();
  if (!variables.flag("locations") || variables.find("api.location.type") != nullptr) return "";
  if (const Definition* given = variables.find("api.location.file")) {
    return given->form == ValueForm::keyword ? "" : given->value;
  }
  return job.names.header.empty() ? "" : "location.hh";
}

void spell_cxx_reference(Output& out, const Reference& reference, Rule rule, const Job& job,
                         const CNames& names) {
  const int offset = reference.position - static_cast<int>(job.spec.rules[rule].depth);
  const std::string symbol = reference.is_result ? "yylhs" : sformat("yyvsp[{}]", offset);
  if (reference.kind == Reference::Kind::location) {
    out << symbol << ".location";
    return;
  }
  const bool moves = !reference.is_result && job.variables().flag("api.value.automove");
  if (moves) out << "YY_MOVE (";
  names.write_value(out, symbol + ".value", reference);
  if (moves) out << ')';
}

}  // namespace

std::vector<OutputFile> emit_cxx(const Job& job, Diagnostics& diagnostics) {
  const CNames names(job);
  const Variants variants(job, names);
  Bindings bindings;
  bind_c_family(job, names, "yyvsp->value", bindings, diagnostics);
  bind_class(job, names, bindings);
  variants.bind(bindings);
  const ResultNames of_symbol{"yysym.value", "yysym.location"};
  bind_symbol_codes("destructors", &SymbolInfo::destructor, job, names, of_symbol,
                    "symbol_kind::", bindings);
  bind_symbol_codes("printers", &SymbolInfo::printer, job, names, of_symbol,
                    "symbol_kind::", bindings);
  bind_initial_action(job, names, {"yyla.value", "yyla.location"}, bindings);

  RuleStyle style = names.value_kind() == ValueKind::variant ? variants.rule_style() : RuleStyle();
  style.spell = [&](Output& out, const Reference& reference, Rule rule) {
    spell_cxx_reference(out, reference, rule, job, names);
  };
  const RuleWriter rules(job, std::move(style));
  bindings.writer("rule_cases", [&](Output& out) { rules.write_cases(out); });
  bindings.writer("rule_gotos", [&](Output& out) { rules.write_gotos(out); });

  const std::string locations = location_file(job);
  const std::string location_path =
      locations.starts_with('/') ? locations : job.names.directory + locations;
  std::string include = locations.empty() ? "" : sformat("\"{}\"", locations);
  const Definition* given = job.variables().find("api.location.include");
  if (given != nullptr && !locations.empty()) include = given->value;
  bindings.text("location_include", include);
  bindings.text("location_guard", names.guard(given != nullptr && include.size() > 2
                                                  ? include.substr(1, include.size() - 2)
                                                  : location_path));

  std::vector<OutputFile> files;
  const auto write = [&](std::string path, std::string_view skeleton) {
    files.push_back(render_c_file(job, std::move(path), skeleton, bindings));
  };
  write(job.names.parser, "cxx/parser.cc");
  if (!job.names.header.empty()) write(job.names.header, "cxx/header.hh");
  if (!locations.empty()) write(location_path, "cxx/location_file.hh");
  if (!job.names.header.empty() && !job.settings().requires_at_least(3, 2)) {
    bindings.text("old_file.include", include);
    if (!locations.empty()) write(job.names.directory + "position.hh", "cxx/old_file.hh");
    bindings.text("old_file.include", "");
    if (!bindings.holds("glr")) write(job.names.directory + "stack.hh", "cxx/old_file.hh");
  }
  return files;
}

}  // namespace anoa
