#include "emit/go_backend.hpp"

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "emit/error_examples.hpp"
#include "emit/expectations.hpp"
#include "emit/loose_code.hpp"
#include "emit/symbol_names.hpp"
#include "golayout/layout.hpp"

namespace anoa {
namespace {

using golayout::Part;

constexpr TableStyle kGoTables{{"uint8", "uint16", "uint32"}, "\t"};
constexpr std::int32_t kFirstPrivateCode = 0xE000;

/// Go has C's octal escapes, but no trigraphs to guard against.
std::string go_string(std::string_view text) {
  std::string literal = "\"";
  for (const char c : text) {
    const std::string quoted = c_string_literal({&c, 1});
    literal.append(quoted, 1, quoted.size() - 2);
  }
  return literal + '"';
}

class GoWriter {
 public:
  explicit GoWriter(const Job& job)
      : job_(job),
        spec_(job.spec),
        is_goyacc_(job.settings().persona == Persona::goyacc),
        prefix_(job.settings().name_prefix ? std::string_view(job.settings().name_prefix->value)
                                           : job.variables()["api.prefix"]) {}

  OutputFile write(Diagnostics& diagnostics) && {
    bind_tables(job_, kGoTables, bindings_);
    bind_rows_apart(job_.packed, kGoTables, bindings_);
    bind_options();
    bind_tokens();
    bind_user_code();
    bind_error_examples(diagnostics);
    Output out(job_.names.parser, *spec_.source, job_.names.shown, LineMarks::none);
    for (const char* part : {"go/interface.go", "go/tables.go", "go/errors.go", "go/parse.go"}) {
      render_text(
          replace_all(replace_all(skeleton_text(part), "yy", prefix_), "__FMT__", "__yyfmt__"),
          bindings_, out);
    }
    return std::move(out).finish();
  }

 private:
  void bind_options() {
    const Variables& variables = job_.variables();
    const std::string_view errors = variables["parse.error"];
    bindings_.flag("exact", errors == "exact");
    bindings_.text("verbose", errors == "simple" ? "false" : "true");
    bindings_.flag("discards_in_place", variables.find("parse.recovery") != nullptr
                                            ? variables["parse.recovery"] == "goyacc"
                                            : is_goyacc_);
    bindings_.text("version", ANOA_VERSION);
    if (errors == "exact") bind_expectations(job_, kGoTables, go_string, bindings_);
  }

  std::string token_name(Terminal token) const {
    const Symbol symbol = Grammar::symbol(token);
    if (job_.variables()["parse.error"] == "exact") return plain_name(spec_, symbol);
    if (token == kUndefinedToken) return "$unk";
    return token == kEndOfInput || is_goyacc_ ? job_.grammar().name(token)
                                              : plain_name(spec_, symbol);
  }

  /// goyacc counts kinds from 1, and has three tables: for bytes, for its own codes, for the rest.
  void bind_tokens() {
    constexpr std::int32_t kBytes = 256;
    const auto unknown = static_cast<std::uint32_t>(kUndefinedToken.index() + 1);
    std::string constants;
    std::string names;
    std::vector<std::uint32_t> low;
    std::vector<std::uint32_t> own;
    std::vector<std::uint32_t> others;
    for (const Terminal token : job_.grammar().terminals()) {
      const SymbolInfo& info = spec_.info(token);
      names += sformat("\t{},\n", go_string(token_name(token)));
      if (!info.built_in && !info.identifier.empty() &&
          info.identifier.find_first_of(".-") == std::string_view::npos) {
        constants += sformat("const {}{} = {}\n", job_.variables()["api.token.prefix"],
                             info.identifier, info.code);
      }
      const auto kind = static_cast<std::uint32_t>(token.index() + 1);
      const auto code = static_cast<std::uint32_t>(info.code);
      const std::uint32_t at = info.code < kBytes ? code : code - kFirstPrivateCode;
      if (info.code >= kBytes && at >= job_.grammar().terminal_count()) {
        others.insert(others.end(), {code, kind});
        continue;
      }
      std::vector<std::uint32_t>& table = info.code < kBytes ? low : own;
      table.resize(std::max<std::size_t>(table.size(), at + 1), unknown);
      table[at] = kind;
    }
    others.push_back(0);
    bind_lines("constants", constants.empty() ? "" : constants + '\n');
    bind_lines("token_names", std::move(names));
    bind_array("low_codes", std::move(low), kGoTables, bindings_);
    bind_array("own_codes", std::move(own), kGoTables, bindings_);
    bind_array("other_codes", std::move(others), kGoTables, bindings_);
  }

  void bind_lines(std::string_view name, std::string lines) {
    bindings_.writer(name, [lines = std::move(lines)](Output& out) { out << lines; });
  }

  void bind_error_examples(Diagnostics& diagnostics) {
    std::string lines;
    for (const ErrorExample& example : spec_.code.error_examples) {
      if (const std::optional<ErrorPlace> place = place_of(example, job_)) {
        lines += sformat("\t{{{}, {}, {}}},\n", place->state, place->token.index() + 1,
                         go_string(example.message));
      } else {
        diagnostics.error(example.span, "no token of this example is a syntax error");
      }
    }
    bindings_.flag("has_examples", !lines.empty());
    bind_lines("examples", std::move(lines));
  }

  std::string line_mark(std::string_view file, std::size_t line) const {
    if (!job_.settings().line_directives || line < 1) return "";
    // Go has no way to quote a path here, and its source must be UTF-8.
    std::string path = job_.names.shown(file);
    std::ranges::replace_if(path, [](char c) { return c >= 0 && c < ' '; }, ' ');
    return sformat("//line {}:{}", valid_utf8(path), line);
  }

  std::string laid_out(std::string_view code, Span origin, Part part, int indent) const {
    const Line first = spec_.source->line_at(origin.begin);
    return golayout::lay_out(code, part, indent, [&](std::size_t line) {
      return line_mark(first.file, first.number + line);
    });
  }

  /// With an empty line after them, if there are any.
  std::string declarations(Span span) const {
    const std::string text = laid_out(spec_.source->text(span), span, Part::declarations, 0);
    return text.empty() ? text : text + '\n';
  }

  void bind_user_code() {
    std::string package;
    std::string prologues;
    for (Span span : prologues_of(spec_.code)) {
      const std::string_view text = spec_.source->text(span);
      if (const auto end = package.empty() ? golayout::end_of_package_clause(text) : std::nullopt) {
        package = std::exchange(prologues, "") +
                  golayout::lay_out(text.substr(0, *end), Part::declarations, 0,
                                    [](std::size_t) { return std::string(); });
        span.begin += static_cast<std::uint32_t>(*end);
      }
      prologues += declarations(span);
    }
    bind_lines("package", package.empty() ? "package main\n" : package);
    bind_lines("prologues", std::move(prologues));
    bind_lines("epilogue", spec_.code.epilogue ? declarations(*spec_.code.epilogue) : "");
    std::string fields;
    for (const Span span : spec_.code.union_members) {
      const std::string text = laid_out(spec_.source->text(span), span, Part::fields, 1);
      if (!text.empty()) fields += '\n' + text;
    }
    bindings_.flag(
        "defines_values",
        !spec_.code.union_members.empty() ||
            !(is_goyacc_ || user_code_mentions(spec_, sformat("type {}SymType", prefix_))));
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
      out << sformat(
          "\tcase {1}:\n\t\t{0}Dollar = {0}S[{0}pt-{2} : {0}pt+1]\n\t\t{0}VAL = {0}{3}\n", prefix_,
          slots[rule], info.depth, job_.grammar().length(rule) > 0 ? "Dollar[1]" : "SymType{}");
      const std::string body = out.body_of(
          *info.action,
          [&](Output& to, const Reference& reference) { spell(to, reference, info.depth); });
      out << laid_out(body, info.action->span, Part::statements, 2);
    }
  }

  const Job& job_;
  const Spec& spec_;
  bool is_goyacc_;
  std::string prefix_;
  Bindings bindings_;
};

}  // namespace

OutputFile emit_go(const Job& job, Diagnostics& diagnostics) {
  return GoWriter(job).write(diagnostics);
}

}  // namespace anoa
