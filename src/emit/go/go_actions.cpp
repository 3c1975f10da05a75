#include "emit/go/go_actions.hpp"

#include "base/text.hpp"
#include "emit/go/go_code.hpp"
#include "emit/go/go_token_codes.hpp"
#include "emit/user_code.hpp"

namespace anoa {
namespace {

class CaseWriter {
 public:
  CaseWriter(const Job& job, const GoNames& names, const GoValues& values, Output& out)
      : job_(job), values_(values), prefix_(names.spell("yy")), out_(out) {}

  void write(std::string_view slots, const RuleInfo& rule, std::size_t length) const {
    out_ << "\tcase " << slots << ":\n";
    write(rule, length);
  }

  void write(const RuleInfo& rule, std::size_t length) const {
    out_ << sformat("\t\t{0}Dollar = {0}S[{0}pt-{1} : {0}pt+1]\n\t\t{0}VAL = {0}{2}\n", prefix_,
                    rule.depth, length > 0 ? "Dollar[1]" : "SymType{}");
    const int last = static_cast<int>(rule.depth);
    if (job_.options().has_locations)
      locate(prefix_ + "VAL", last + 1 - static_cast<int>(length), last);
    int number = 0;
    for (const Local& local : rule.locals) {
      const std::string name = sformat("{}local{}", prefix_, ++number);
      out_ << sformat("\t\tvar {0} {1}SymType\n\t\t_ = {0}\n", name, prefix_);
      if (rule.locates(number)) locate(name, local.first, local.last);
      write_apart(local.preset, rule);
      write_apart(local.action, rule);
    }
    write_apart(rule.preset, rule);
    out_ << statements(*rule.action, rule, 2);
  }

 private:
  /// With no symbols, it is empty at the end of the one before.
  void locate(std::string_view value, int first, int last) const {
    out_ << sformat(
        "\t\t{1}.Location = {0}Location{{{0}Dollar[{2}].Location.{3}, "
        "{0}Dollar[{4}].Location.End}}\n",
        prefix_, value, std::min(first, last), first <= last ? "Begin" : "End", last);
  }

  /// In a scope of its own, which `break` leaves.
  void write_apart(const std::optional<Code>& code, const RuleInfo& rule) const {
    if (code) out_ << "\t\tswitch {\n\t\tdefault:\n" << statements(*code, rule, 3) << "\t\t}\n";
  }

  std::string statements(const Code& code, const RuleInfo& rule, int indent) const {
    const std::string body = body_of(job_.sources(), code, [&](Output& to, const Reference& used) {
      if (used.local != 0) {
        to << prefix_ << "local" << used.local;
      } else if (used.is_result) {
        to << prefix_ << "VAL";
      } else if (used.position >= 0) {
        to << prefix_ << "Dollar[" << used.position << ']';
      } else {
        to << prefix_ << "S[" << prefix_ << "pt-" << static_cast<int>(rule.depth) - used.position
           << ']';
      }
      to << values_.selector(used);
    });
    return laid_out(job_, body, code.span, golayout::Part::statements, indent);
  }

  const Job& job_;
  const GoValues& values_;
  std::string prefix_;
  Output& out_;
};

}  // namespace

void write_go_action(const Job& job, const GoNames& names, const GoValues& values, Rule rule,
                     Output& out) {
  CaseWriter(job, names, values, out).write(job.spec.rules[rule], job.grammar().length(rule));
}

std::string go_token_statements(const Job& job, const GoNames& names, const GoValues& values,
                                const Code& code, Symbol symbol, int indent) {
  const std::string body = body_of(job.sources(), code, [&](Output& into, const Reference& used) {
    into << names.spell("yylval") << values.selector(used, symbol);
  });
  return laid_out(job, body, code.span, golayout::Part::statements, indent);
}

void bind_go_inserters(const Job& job, const GoNames& names, const GoValues& values,
                       Bindings& bindings) {
  if (job.spec.code.handlers.empty()) return bindings.flag("inserters", false);
  bindings.writer("inserters", [&](Output& out) {
    for (const Terminal token : job.grammar().terminals()) {
      const Handler code = job.spec.info(token).inserter;
      if (!code) continue;
      out << "\t\t\tcase " << go_kind(token) << ":\n"
          << go_token_statements(job, names, values, job.spec.code.handlers[code],
                                 Grammar::symbol(token), 4);
    }
  });
}

void write_go_cases(const Job& job, const GoNames& names, const GoValues& values, Output& out) {
  const CaseWriter writer(job, names, values, out);
  const PackedTable& packed = job.packed;
  IdVector<Rule, std::string> slots(job.spec.rules.size());
  for (StateCode slot = packed.first_reducing_slot; slot < packed.slot_count; ++slot) {
    std::string& list = slots[packed.slot_rules[slot]];
    list += sformat("{}{}", list.empty() ? "" : ", ", slot);
  }
  for (const Rule rule : job.spec.rules.ids()) {
    const RuleInfo& info = job.spec.rules[rule];
    if (info.action && !slots[rule].empty())
      writer.write(slots[rule], info, job.grammar().length(rule));
  }
  StateCode no_slot = packed.slot_count;
  for (const RuleInfo& info : job.spec.code.useless_actions)
    writer.write(std::to_string(no_slot++), info, 0);
}

}  // namespace anoa
