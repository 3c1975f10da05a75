#include "support.hpp"

#include "base/text.hpp"
#include "front/read_spec.hpp"
#include "source/render.hpp"

namespace anoa {

TestGrammar::TestGrammar(std::string text, Settings settings)
    : source_("test.y", std::move(text)),
      spec_(read_spec(source_, std::move(settings), diagnostics_)) {}

const Spec& TestGrammar::spec() const {
  if (!spec_ || diagnostics_.has_errors()) throw Failure(render(source_, diagnostics_, {}));
  return *spec_;
}

Symbol TestGrammar::symbol(std::string_view name) const {
  for (const Symbol candidate : grammar().symbols()) {
    if (grammar().name(candidate) == name) return candidate;
  }
  throw Failure(sformat("the grammar has no symbol {}", name));
}

}  // namespace anoa
