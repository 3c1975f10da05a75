#include "emit/go/go_backend.hpp"

#include "base/text.hpp"
#include "emit/error_examples.hpp"
#include "emit/expectations.hpp"
#include "emit/go/go_actions.hpp"
#include "emit/go/go_code.hpp"
#include "emit/go/go_dialects.hpp"
#include "emit/go/go_names.hpp"
#include "emit/go/go_scanner.hpp"
#include "emit/go/go_states.hpp"
#include "emit/go/go_token_codes.hpp"
#include "emit/go/layout/declarations.hpp"
#include "emit/go/layout/layout.hpp"
#include "emit/mending.hpp"
#include "emit/openers.hpp"
#include "emit/symbol_names.hpp"
#include "emit/user_code.hpp"
#include "syntax/literal.hpp"

namespace anoa {
namespace {

using golayout::Part;

class GoWriter {
 public:
  GoWriter(const Job& job, Diagnostics& diagnostics)
      : job_(job),
        spec_(job.spec),
        is_goyacc_(job.settings().dialect == &kGoyaccDialect),
        names_(spec_),
        values_(spec_, names_, diagnostics) {}

  OutputFile write(Diagnostics& diagnostics) && {
    names_.check(diagnostics);
    bind_tables(job_, table_style("\t\t"), bindings_);
    bind_rows_apart(job_.packed, table_style("\t\t"), bindings_);
    bind_options();
    bind_tokens();
    bind_user_code();
    bind_error_examples(diagnostics);
    bind_parameters("parse", spec_.code.parse_parameters, bindings_);
    bind_parameters("lex", spec_.code.lex_parameters, bindings_);
    bind_go_scanner(job_, names_, values_, table_style("\t\t"), bindings_);
    Output out(job_.names.parser, job_.sources());
    for (const char* part : {"go/interface.go", "go/tables.go", "go/errors.go", "go/parse.go"}) {
      render_text(names_.spell(skeleton_text(part)), bindings_, out);
    }
    for (const char* part : {"go/input.go", "go/scanner.go"}) {
      if (spec_.lexicon) render_text(names_.spell(skeleton_text(part)), bindings_, out);
    }
    for (const auto& [part, test] :
         {std::pair("go/repair.go", "mends"), {"go/tree.go", "tree"}, {"go/builder.go", "tree"}}) {
      if (bindings_.holds(test)) render_text(names_.spell(skeleton_text(part)), bindings_, out);
    }
    return std::move(out).finish();
  }

 private:
  TableStyle table_style(std::string_view indent) const {
    return {{names_.integer_type("uint8"), names_.integer_type("uint16"),
             names_.integer_type("uint32")},
            indent};
  }

  void bind_options() {
    const Variables& variables = job_.settings().variables;
    const Options::Messages messages = job_.options().messages();
    bindings_.flag("exact", messages == Options::Messages::exact);
    bindings_.text("verbose", messages == Options::Messages::simple ? "false" : "true");
    bindings_.flag("recovers_as_goyacc", variables.find("parse.recovery") != nullptr
                                             ? variables["parse.recovery"] == "goyacc"
                                             : is_goyacc_);
    bindings_.text("version", ANOA_VERSION);
    bindings_.text("state_type", names_.integer_type("int32"));
    bindings_.text("label_byte", names_.integer_type("uint8"));
    bindings_.flag("labels", false);
    bind_openers(job_, table_style("\t\t"), bindings_);
    bindings_.flag("locations", job_.options().has_locations);
    bind_mending(job_, table_style("\t\t"), go_string, bindings_);
    if (messages == Options::Messages::exact || spec_.lexicon || bindings_.holds("mends"))
      bind_expectations(job_, table_style("\t\t"), go_string, bindings_);
  }

  std::string token_name(Terminal token) const {
    const Symbol symbol = Grammar::symbol(token);
    if (job_.options().messages() == Options::Messages::exact) return plain_name(spec_, symbol);
    if (token == kUndefinedToken) return "$unk";
    return token == kEndOfInput || is_goyacc_ ? job_.grammar().name(token)
                                              : plain_name(spec_, symbol);
  }

  void bind_tokens() {
    std::string constants;
    std::string names;
    for (const Terminal token : job_.grammar().terminals()) {
      names += sformat("\t{},\n", go_string(token_name(token)));
      if (const std::string constant = names_.constant(token); !constant.empty()) {
        constants += sformat("const {} = {}\n", constant, spec_.info(token).code);
      }
    }
    bind_lines("constants", constants.empty() ? "" : constants + '\n');
    bind_lines("token_names", std::move(names));
    GoTokenCodes codes = go_token_codes(spec_);
    bind_array("low_codes", std::move(codes.low), table_style("\t"), bindings_);
    bind_array("own_codes", std::move(codes.own), table_style("\t"), bindings_);
    bind_array("other_codes", std::move(codes.others), table_style("\t"), bindings_);
    bindings_.number("unknown_kind", go_kind(kUndefinedToken));
  }

  void bind_lines(std::string_view name, std::string lines) {
    bindings_.writer(name, [lines = std::move(lines)](Output& out) { out << lines; });
  }

  void bind_error_examples(Diagnostics& diagnostics) {
    std::string lines;
    for (const ErrorExample& example : spec_.code.error_examples) {
      if (const std::optional<ErrorPlace> place = place_of(example, job_)) {
        lines += sformat("\t{{{}, {}, {}}},\n", place->state, go_kind(place->token),
                         example.message.starts_with('"')
                             ? go_string(decode_go_string(example.message).value())
                             : example.message);
      } else {
        diagnostics.error(example.span, fault_of(example, job_.grammar()));
      }
    }
    bindings_.flag("has_examples", !lines.empty());
    bind_lines("examples", std::move(lines));
  }

  /// With an empty line after them, if there are any.
  std::string declarations(Span span) const {
    const std::string text = laid_out(job_, spec_.sources->text(span), span, Part::declarations, 0);
    return text.empty() ? text : text + '\n';
  }

  void bind_user_code() {
    std::string package;
    std::string prologues;
    for (Span span : prologues_of(spec_.code)) {
      const std::string_view text = spec_.sources->text(span);
      if (const auto end = package.empty() ? golayout::end_of_package_clause(text) : std::nullopt) {
        package = std::exchange(prologues, "") +
                  golayout::lay_out(as_go_source(text.substr(0, *end)), Part::declarations, 0,
                                    [](std::size_t) { return std::string(); });
        span.begin += static_cast<std::uint32_t>(*end);
      }
      prologues += declarations(span);
    }
    bind_lines("package", package.empty() ? "package main\n" : package);
    bind_lines("prologues", std::move(prologues));
    bind_lines("epilogue", spec_.code.epilogue ? declarations(*spec_.code.epilogue) : "");
    std::string fields;
    bool has_own_yys = false;
    for (const Span span : spec_.code.union_members) {
      const std::string text = laid_out(job_, spec_.sources->text(span), span, Part::fields, 1);
      if (!text.empty()) fields += '\n' + text;
      has_own_yys = has_own_yys || golayout::has_field(text, "yys");
    }
    const std::string added =
        values_.added_fields() +
        (job_.options().has_locations ? names_.spell("Location yyLocation\n") : "");
    if (!added.empty())
      fields += '\n' + golayout::lay_out(as_go_source(added), Part::fields, 1,
                                         [](std::size_t) { return std::string(); });
    if (has_own_yys) fields.erase(0, 1);
    bindings_.flag("has_own_yys", has_own_yys);
    bindings_.flag("defines_values", names_.defines_values());
    bind_lines("fields", std::move(fields));
    bindings_.writer("cases", [this](Output& out) { write_go_cases(job_, names_, values_, out); });
    bind_go_inserters(job_, names_, values_, bindings_);
    bindings_.writer("own_lines", [this](Output& out) { write_own_line_mark(job_, out); });
    bindings_.flag("direct", has_go_states(job_));
    bindings_.writer("parser_states",
                     [this](Output& out) { write_go_states(job_, names_, values_, out); });
  }

  const Job& job_;
  const Spec& spec_;
  bool is_goyacc_;
  GoNames names_;
  GoValues values_;
  Bindings bindings_;
};

}  // namespace

std::vector<OutputFile> emit_go(const Job& job, Diagnostics& diagnostics) {
  return {GoWriter(job, diagnostics).write(diagnostics)};
}

}  // namespace anoa
