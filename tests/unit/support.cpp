#include "support.hpp"

#include "base/text.hpp"
#include "source/render.hpp"

namespace anoa {

TestGrammar::TestGrammar(std::string text)
    : compilation_("test.y", std::move(text),
                   {.settings = {.targets = all_targets(), .keeps_tree = true}}),
      analysis_(compilation_.analysis()),
      diagnostics_(compilation_.diagnostics()) {}

const Spec& TestGrammar::spec() const {
  if (!analysis_.spec) throw Failure(render(sources(), diagnostics_, {}));
  return *analysis_.spec;
}

Symbol TestGrammar::symbol(std::string_view name) const {
  for (const Symbol candidate : grammar().symbols()) {
    if (grammar().name(candidate) == name) return candidate;
  }
  throw Failure(sformat("the grammar has no symbol {}", name));
}

}  // namespace anoa
