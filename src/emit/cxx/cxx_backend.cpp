#include "emit/cxx/cxx_backend.hpp"

#include "base/text.hpp"
#include "emit/c_family/c_family.hpp"
#include "emit/c_family/c_rules.hpp"
#include "emit/c_family/c_scanner.hpp"
#include "emit/cxx/cxx_variants.hpp"
#include "emit/symbol_names.hpp"

namespace anoa {
namespace {

void bind_namespace(const Job& job, const CNames& names, Bindings& bindings) {
  const Options::Text& given = job.options().namespace_name;
  const std::string whole = given ? given->value : names.function_prefix();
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
  const Options& options = job.options();
  bindings.text("class", options.class_name ? options.class_name->value : "parser");
  bindings.flag("old_glr", job.skeleton().name == "glr.cc");
  bindings.flag("token_constructor", options.has_token_constructors);
  bindings.flag("checks_variants", options.asserts && names.value_kind() == ValueKind::variant);
  const std::string_view filename_type = options.filename_type;
  bindings.text("filename_type", filename_type);
  bindings.flag("compares_locations",
                options.compares_locations.value_or(filename_type == "std::string" ||
                                                    filename_type == "const std::string"));
  bindings.text("name_type", bindings.holds("errors.verbose") ? "std::string" : "const char*");
  bindings.writer("unquoted_names", [&spec = job.spec](Output& out) {
    for (const Symbol symbol : spec.symbols.ids()) {
      out << "  " << c_string_literal(unquoted_name(spec, symbol)) << ",\n";
    }
  });
  bindings.writer("imports", [&job](Output& out) {
    for (const std::string_view header : job.spec.code.imports) {
      out << "#include <" << header << ">\n";
    }
  });
  bind_namespace(job, names, bindings);
  bind_members(job, bindings);
}

/// Relative to the parser's folder. Empty if the classes have no file of their own.
std::string location_file(const Job& job) {
  const Options& options = job.options();
  if (!options.has_locations || options.location_type || job.spec.lexicon) return "";
  if (options.location_file) return options.location_file->value;
  return job.names.header.empty() ? "" : "location.hh";
}

void spell_cxx_reference(Output& out, const Reference& reference, Rule rule, const Job& job,
                         const CNames& names) {
  const int offset = reference.position - static_cast<int>(job.spec.rules[rule].depth);
  const std::string symbol = reference.is_result ? "yylhs" : sformat("yyvsp[{}]", offset);
  const std::string local =
      reference.local == 0 ? "" : local_variable(reference.local, reference.kind);
  if (reference.kind == Reference::Kind::location) {
    out << (local.empty() ? symbol + ".location" : local);
    return;
  }
  const bool moves = reference.use == Reference::Use::moved ||
                     (reference.use == Reference::Use::written && !reference.is_result &&
                      job.options().moves_values);
  if (moves) out << "YY_MOVE (";
  if (!local.empty() && names.value_kind() == ValueKind::variant) {
    out << local;
  } else {
    names.write_value(out, local.empty() ? symbol + ".value" : local, reference);
  }
  if (moves) out << ')';
}

/// Among variants, a local is a plain object, which an exception destroys too.
std::string declare_local(const Local& local, std::string_view name, const CNames& names) {
  const std::string_view type =
      names.value_kind() == ValueKind::variant ? local.type : "value_type";
  return type.empty() ? ""
                      : sformat("typedef {0} {1}_type; {1}_type {1} = {1}_type ();", type, name);
}

}  // namespace

std::vector<OutputFile> emit_cxx(const Job& job, Diagnostics& diagnostics) {
  const CNames names(job, Flavor::cxx);
  const Variants variants(job, names);
  Bindings bindings;
  bind_c_family(job, names, "yyvsp->value", bindings, diagnostics);
  bind_class(job, names, bindings);
  variants.bind(bindings);
  bind_c_scanner(job, names, {"yyla.value", "yyla.location"}, bindings);
  const ResultNames of_symbol{"yysym.value", "yysym.location"};
  bind_handlers("destructors", &SymbolInfo::destructor, job, names, of_symbol,
                "symbol_kind::", bindings);
  bind_handlers("printers", &SymbolInfo::printer, job, names, of_symbol, "symbol_kind::", bindings);
  bind_handlers("inserters", &SymbolInfo::inserter, job, names, {"yyla.value", "yyla.location"},
                "symbol_kind::", bindings);
  bind_initial_action(job, names, {"yyla.value", "yyla.location"}, bindings);

  RuleStyle style = names.value_kind() == ValueKind::variant ? variants.rule_style() : RuleStyle();
  style.spell = [&](Output& out, const Reference& reference, Rule rule) {
    spell_cxx_reference(out, reference, rule, job, names);
  };
  style.declare = [&](const Local& local, std::string_view name) {
    return declare_local(local, name, names);
  };
  style.locations = {"location_type", "yyvsp", "yyvsp->location"};
  const RuleWriter rules(job, std::move(style));
  bindings.writer("rule_cases", [&](Output& out) { rules.write_cases(out); });
  bindings.writer("rule_gotos", [&](Output& out) { rules.write_gotos(out); });

  const std::string locations = location_file(job);
  const std::string location_path =
      locations.starts_with('/') ? locations : job.names.directory + locations;
  std::string include = locations.empty() ? "" : sformat("\"{}\"", locations);
  const Options::Text& given = job.options().location_include;
  if (given && !locations.empty()) include = given->value;
  bindings.text("location_include", include);
  bindings.text("location_guard",
                names.guard(given && include.size() > 2 ? include.substr(1, include.size() - 2)
                                                        : location_path));

  std::vector<OutputFile> files;
  const auto write = [&](std::string path, std::string_view skeleton) {
    files.push_back(render_c_file(job, std::move(path), skeleton, bindings));
  };
  write(job.names.parser, "cxx/parser.cc");
  if (!job.names.header.empty()) write(job.names.header, "cxx/header.hh");
  if (!locations.empty()) write(location_path, "cxx/location_file.hh");
  if (!job.names.header.empty() && !job.settings().requires_at_least(3, 2) && !job.spec.lexicon) {
    bindings.text("old_file.include", include);
    if (!locations.empty()) write(job.names.directory + "position.hh", "cxx/old_file.hh");
    bindings.text("old_file.include", "");
    if (!bindings.holds("glr")) write(job.names.directory + "stack.hh", "cxx/old_file.hh");
  }
  return files;
}

}  // namespace anoa
