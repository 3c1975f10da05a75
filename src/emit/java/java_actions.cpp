#include "emit/java/java_actions.hpp"

#include "base/text.hpp"
#include "emit/java/java_syntax.hpp"
#include "emit/user_code.hpp"

namespace anoa {
namespace {

class JavaActionWriter {
 public:
  JavaActionWriter(const Job& job, const Bindings& bindings, Output& out)
      : job_(job), spec_(job.spec), bindings_(bindings), out_(out) {}

  void write_methods() {
    write_dispatch();
    for (const Rule rule : spec_.rules.ids()) {
      if (spec_.rules[rule].action) write_action(rule);
    }
    for (std::size_t at = 0; spec_.lexicon && at < spec_.lexicon->rules.size(); ++at) {
      const std::optional<Span>& action = spec_.lexicon->rules[Goal(at)].action;
      if (!action) continue;
      write_head(sformat("void yytoken{}(String yytext, int yyleng)", at + 1));
      write_token_code(spec_.code.token_actions.at(*action));
      out_ << "  }\n";
    }
    if (!spec_.options.repairs) return;
    write_head("void yyinsert(int yyterminal)");
    for (const Terminal token : spec_.grammar.terminals()) {
      if (!spec_.info(token).inserter) continue;
      out_ << "    if (yyterminal == " << token.index() << ")\n";
      write_token_code(spec_.code.handlers[spec_.info(token).inserter]);
    }
    out_ << "  }\n";
  }

  void write_token_code(const Code& code) {
    write_block(code, [](Output& to, const Reference& used) {
      to << (used.kind == Reference::Kind::value ? "yylval" : "yylloc");
    });
  }

 private:
  void write_head(std::string_view signature) {
    out_ << "\n  @SuppressWarnings({\"unchecked\", \"cast\"})\n  private " << signature
         << bindings_["throws"].text << " {\n";
  }

  /// The code may `break`, and may end in `return`. The compiler's messages quote the mark.
  void write_block(const Code& code, const Speller& speller) {
    out_ << "    switch (0) { default: if (true) ";
    if (!code.is_added && job_.settings().line_directives) {
      const Line line = job_.sources().line_of(code.span);
      std::string file = job_.names.shown(line.file);
      std::ranges::replace_if(
          file, [](char c) { return c < ' ' || c > '~' || c == '*' || c == '\\'; }, '?');
      out_ << "/* " << file << ':' << line.number << " */ ";
    }
    out_ << '{' << body_of(job_.sources(), code, speller) << "} }\n";
  }

  /// In two steps, since the JIT compiler leaves a large method alone.
  void write_dispatch() {
    constexpr StateCode kSlotsInMethod = 256;
    std::map<StateCode, std::string> cases;
    for (StateCode slot = job_.packed.first_reducing_slot; slot < job_.packed.slot_count; ++slot) {
      const Rule rule = job_.packed.slot_rules[slot];
      if (spec_.rules[rule].action)
        cases[slot / kSlotsInMethod] +=
            sformat("      case {}: return yyaction{}();\n", slot, rule.index());
    }
    const auto write_switch = [&](const std::string& name, const std::string& subject,
                                  const std::string& lines) {
      out_ << sformat(
          "\n  private int {}(int slot){} {{\n    switch ({}) {{\n{}      default: return "
          "yyGO_ON;\n    }}\n  }}\n",
          name, bindings_["throws"].text, subject, lines);
    };
    std::string groups;
    for (const auto& [group, lines] : cases) {
      groups += sformat("      case {0}: return yyact{0}(slot);\n", group);
      write_switch(sformat("yyact{}", group), "slot", lines);
    }
    write_switch("yyact", sformat("slot / {}", kSlotsInMethod), groups);
  }

  void write_action(Rule rule) {
    const RuleInfo& info = spec_.rules[rule];
    const auto index = [&](int position) {
      return sformat("yytop - {}", static_cast<int>(info.depth) - position);
    };
    const auto or_base = [&](std::string_view type) {
      return type.empty() ? bindings_["Value"].text : std::string(type);
    };
    const Speller spell = [&](Output& to, const Reference& used) {
      if (used.kind == Reference::Kind::location) {
        to << (used.local != 0  ? sformat("yyplace{}", used.local)
               : used.is_result ? "yyloc"
                                : sformat("yyplaces[{}]", index(used.position)));
        return;
      }
      const std::string_view type =
          used.cast.empty() && used.symbol ? spec_.symbols[used.symbol].type : used.cast;
      to << (used.local != 0 ? sformat("yylocal{}", used.local)
             : used.is_result
                 ? "yyval"
                 : sformat("(({}) yyvalues[{}])", or_base(type), index(used.position)));
    };
    const auto write_both = [&](const auto& owner) {
      if (owner.preset) write_block(*owner.preset, spell);
      if (owner.action) write_block(*owner.action, spell);
    };
    write_head(sformat("int yyaction{}()", rule.index()));
    int number = 0;
    for (const Local& local : info.locals) {
      out_ << sformat("    {} yylocal{} = {};\n", or_base(local.type), ++number,
                      bindings_["no_value"].text);
      if (info.locates(number))
        out_ << sformat("    {} yyplace{} = yyspan({}, {});\n", bindings_["Location"].text, number,
                        index(local.first), index(local.last));
      write_both(local);
    }
    write_both(info);
    out_ << "    return yyGO_ON;\n  }\n";
  }

  const Job& job_;
  const Spec& spec_;
  const Bindings& bindings_;
  Output& out_;
};

}  // namespace

void bind_java_actions(const Job& job, Bindings& bindings) {
  const UserCode& code = job.spec.code;
  const auto bind_spans = [&](std::string_view name, const std::vector<Span>& spans) {
    bindings.writer(name, [spans](Output& out) {
      for (const Span span : spans) out << out.sources().text(span) << '\n';
    });
  };
  const auto blocks = [&](std::string_view qualifier) {
    std::vector<Span> spans;
    for (const CodeBlock& block : code.blocks) {
      if (block.qualifier == qualifier) spans.push_back(block.span);
    }
    return spans;
  };
  bind_spans("prologues", code.early_prologues);
  bind_spans("code", blocks(""));
  for (const std::string_view qualifier : {"epilogue", "imports", "init", "lexer"})
    bind_spans(sformat("code.{}", qualifier), blocks(qualifier));
  if (blocks("lexer").empty() || job.spec.lexicon) bindings.flag("code.lexer", false);
  bind_spans("epilogue", code.epilogue ? std::vector{*code.epilogue} : std::vector<Span>());
  bindings.writer("actions",
                  [&](Output& out) { JavaActionWriter(job, bindings, out).write_methods(); });
  bindings.writer("initial_action", [&](Output& out) {
    for (const Code& action : code.initial_actions)
      JavaActionWriter(job, bindings, out).write_token_code(action);
  });
}

}  // namespace anoa
