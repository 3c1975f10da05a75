#include "emit/go/go_backend.hpp"

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "emit/expectations.hpp"
#include "emit/go/error_examples.hpp"
#include "emit/go/go_dialects.hpp"
#include "emit/go/go_names.hpp"
#include "emit/go/go_token_codes.hpp"
#include "emit/go/layout/declarations.hpp"
#include "emit/go/layout/layout.hpp"
#include "emit/symbol_names.hpp"
#include "emit/user_code.hpp"
#include "syntax/literal.hpp"

namespace anoa {
namespace {

using golayout::Part;

/// Go has C's octal escapes, but no trigraphs to guard against.
std::string go_string(std::string_view text) {
  std::string literal = "\"";
  for (const char c : text) {
    const std::string quoted = c_string_literal({&c, 1});
    literal.append(quoted, 1, quoted.size() - 2);
  }
  return literal + '"';
}

/// Go refuses all but UTF-8, even in comments. Most code is ASCII, which is quicker to check.
std::string as_go_source(std::string_view code) {
  const auto is_ascii = [](char c) { return static_cast<unsigned char>(c) < 0x80; };
  return std::ranges::all_of(code, is_ascii) ? std::string(code) : valid_utf8(code);
}

class GoWriter {
 public:
  explicit GoWriter(const Job& job)
      : job_(job),
        spec_(job.spec),
        is_goyacc_(job.settings().dialect == &kGoyaccDialect),
        names_(spec_),
        prefix_(names_.spell("yy")) {}

  OutputFile write(Diagnostics& diagnostics) && {
    names_.check(diagnostics);
    bind_tables(job_, table_style("\t\t"), bindings_);
    bind_rows_apart(job_.packed, table_style("\t\t"), bindings_);
    bind_options();
    bind_tokens();
    bind_user_code();
    bind_error_examples(diagnostics);
    Output out(job_.names.parser, job_.sources());
    for (const char* part : {"go/interface.go", "go/tables.go", "go/errors.go", "go/parse.go"}) {
      render_text(names_.spell(skeleton_text(part)), bindings_, out);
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
    if (messages == Options::Messages::exact)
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

  std::string line_mark(std::string_view file, std::size_t line) const {
    if (!job_.settings().line_directives || line < 1) return "";
    // Go has no way to quote a path here, and its source must be UTF-8.
    std::string path = job_.names.shown(file);
    std::ranges::replace_if(path, [](char c) { return static_cast<unsigned char>(c) < ' '; }, ' ');
    return sformat("//line {}:{}", valid_utf8(path), line);
  }

  std::string laid_out(std::string_view code, Span origin, Part part, int indent) const {
    const Line first = spec_.sources->line_of(origin);
    return golayout::lay_out(as_go_source(code), part, indent, [&](std::size_t line) {
      return line_mark(first.file, first.number + line);
    });
  }

  /// With an empty line after them, if there are any.
  std::string declarations(Span span) const {
    const std::string text = laid_out(spec_.sources->text(span), span, Part::declarations, 0);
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
      const std::string text = laid_out(spec_.sources->text(span), span, Part::fields, 1);
      if (!text.empty()) fields += '\n' + text;
      has_own_yys = has_own_yys || golayout::has_field(text, "yys");
    }
    if (has_own_yys) fields.erase(0, 1);
    bindings_.flag("has_own_yys", has_own_yys);
    bindings_.flag("defines_values", names_.defines_values());
    bind_lines("fields", std::move(fields));
    bindings_.writer("cases", [this](Output& out) { write_cases(out); });
    bindings_.writer("own_lines", [this](Output& out) {
      const std::string mark = line_mark(base_name(job_.names.parser), out.line() + 1);
      if (!mark.empty()) out << mark << '\n';
    });
  }

  void spell(Output& out, const Reference& reference, std::uint32_t depth) const {
    if (reference.is_result) {
      out << prefix_ << "VAL";
    } else if (reference.position >= 0) {
      out << prefix_ << "Dollar[" << reference.position << ']';
    } else {
      out << prefix_ << "S[" << prefix_ << "pt-" << static_cast<int>(depth) - reference.position
          << ']';
    }
    const std::string_view field = reference.cast.empty() && reference.symbol
                                       ? spec_.symbols[reference.symbol].type
                                       : reference.cast;
    if (!field.empty()) out << '.' << field;
  }

  void write_cases(Output& out) const {
    const PackedTable& packed = job_.packed;
    IdVector<Rule, std::string> slots(spec_.rules.size());
    for (StateCode slot = packed.first_reducing_slot; slot < packed.slot_count; ++slot) {
      std::string& list = slots[packed.slot_rules[slot]];
      list += sformat("{}{}", list.empty() ? "" : ", ", slot);
    }
    for (const Rule rule : spec_.rules.ids()) {
      const RuleInfo& info = spec_.rules[rule];
      if (!info.action || slots[rule].empty()) continue;
      write_case(out, slots[rule], info, job_.grammar().length(rule) > 0);
    }
    StateCode no_slot = packed.slot_count;
    for (const RuleInfo& info : spec_.code.useless_actions) {
      write_case(out, std::to_string(no_slot++), info, false);
    }
  }

  void write_case(Output& out, std::string_view slots, const RuleInfo& info, bool has_first) const {
    out << sformat("\tcase {1}:\n\t\t{0}Dollar = {0}S[{0}pt-{2} : {0}pt+1]\n\t\t{0}VAL = {0}{3}\n",
                   prefix_, slots, info.depth, has_first ? "Dollar[1]" : "SymType{}");
    const std::string body =
        body_of(job_.sources(), *info.action,
                [&](Output& to, const Reference& reference) { spell(to, reference, info.depth); });
    out << laid_out(body, info.action->span, Part::statements, 2);
  }

  const Job& job_;
  const Spec& spec_;
  bool is_goyacc_;
  GoNames names_;
  std::string prefix_;
  Bindings bindings_;
};

}  // namespace

std::vector<OutputFile> emit_go(const Job& job, Diagnostics& diagnostics) {
  return {GoWriter(job).write(diagnostics)};
}

}  // namespace anoa
