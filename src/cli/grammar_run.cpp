#include "cli/grammar_run.hpp"

#include "base/text.hpp"
#include "cli/files.hpp"
#include "front/read_spec.hpp"
#include "grammar/usefulness.hpp"

namespace anoa {

GrammarRun::GrammarRun(const std::string& path, GrammarOptions options)
    : options_(std::move(options)), source_(path, load(path)), diagnostics_(options_.warnings) {}

GrammarRun::~GrammarRun() {
  flush();
  if (options_.traces_time) print_error(progress_.times());
}

std::string GrammarRun::load(const std::string& path) {
  progress_.begin_phase("reading");
  return read_file(path, options_.limits.bytes);
}

void GrammarRun::flush() {
  progress_.erase();
  print_error(render(source_, diagnostics_, options_.style));
  diagnostics_.forget_messages();
}

const Spec* GrammarRun::read_spec() {
  spec_ = anoa::read_spec(source_, options_.settings, diagnostics_, progress_);
  if (spec_ && spec_->grammar.symbol_count() > options_.limits.symbols) {
    throw Failure(
        sformat("the grammar has more than {} symbols; --limit=symbols=N raises this limit",
                options_.limits.symbols));
  }
  return spec_ ? &*spec_ : nullptr;
}

TableOptions GrammarRun::table_options(const Spec& spec) {
  const Variables& variables = spec.settings.variables;
  TableOptions options{
      .method = spec.settings.persona == Persona::anoa ? Method::ielr : Method::lalr,
      .keep_unreachable_states = variables.flag("lr.keep-unreachable-state"),
      .budget = {options_.limits.states, &progress_}};
  for (const Method method : kMethods) {
    if (variables.find("lr.type") != nullptr && variables["lr.type"] == keyword_of(method)) {
      options.method = method;
    }
  }
  if (spec.settings.persona == Persona::goyacc && options.method == Method::lalr) {
    options.conventions = Conventions::goyacc;
  }
  if (spec.settings.generalized()) options.parsing = Parsing::generalized;
  // The GLR engine stops a cycle that has a rival action, which a default reduction would not have.
  if (spec.settings.generalized() && !find_cycles(spec.grammar).empty()) {
    options.default_reductions = DefaultReductions::consistent;
  }
  const bool defaults_given = variables.find("lr.default-reduction") != nullptr;
  if (variables["lr.default-reduction"] == "consistent") {
    options.default_reductions = DefaultReductions::consistent;
  }
  if (defaults_given ? variables["lr.default-reduction"] == "accepting"
                     : options.method == Method::canonical) {
    options.default_reductions = DefaultReductions::accepting;
  }
  return options;
}

}  // namespace anoa
