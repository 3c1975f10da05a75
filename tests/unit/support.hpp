// What the unit tests share.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "front/spec.hpp"

namespace anoa {

using Strings = std::vector<std::string>;

/// A grammar read from text, with all that its `Spec` points into.
class TestGrammar {
 public:
  explicit TestGrammar(std::string text, Settings settings = {});
  TestGrammar(const TestGrammar&) = delete;
  TestGrammar& operator=(const TestGrammar&) = delete;

  /// Throws, with the messages, if the grammar has errors.
  const Spec& spec() const;
  const Grammar& grammar() const { return spec().grammar; }
  const SourceFile& source() const { return source_; }
  const Diagnostics& diagnostics() const { return diagnostics_; }

  /// By the name that reports give. Throws if there is none.
  Symbol symbol(std::string_view name) const;

 private:
  SourceFile source_;
  Diagnostics diagnostics_;
  std::optional<Spec> spec_;
};

}  // namespace anoa
