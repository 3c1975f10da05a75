// What the unit tests share.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/failure.hpp"
#include "driver/compilation.hpp"

namespace anoa {

using Strings = std::vector<std::string>;

/// A grammar read from text, with all that its `Spec` points into.
class TestGrammar {
 public:
  explicit TestGrammar(std::string text);
  TestGrammar(const TestGrammar&) = delete;
  TestGrammar& operator=(const TestGrammar&) = delete;

  /// Throws, with the messages, if the grammar has errors.
  const Spec& spec() const;
  const Grammar& grammar() const { return spec().grammar; }
  const SourceSet& sources() const { return compilation_.sources(); }
  const GrammarAnalysis& analysis() const { return analysis_; }
  const Diagnostics& diagnostics() const { return diagnostics_; }

  /// By the name that reports give. Throws if there is none.
  Symbol symbol(std::string_view name) const;

 private:
  Compilation compilation_;
  const GrammarAnalysis& analysis_;
  const Diagnostics& diagnostics_;
};

}  // namespace anoa
