// Finds the nonterminal that each piece of shorthand stands for. Equal pieces share one.
#pragma once

#include <map>
#include <set>
#include <unordered_map>

#include "lower/library.hpp"
#include "source/diagnostics.hpp"

namespace anoa {

/// How many rules may call one another in a chain, each with new arguments.
inline constexpr std::size_t kDeepestCall = 200;
inline constexpr std::size_t kMostInstances = 100'000;

class Instantiator {
 public:
  /// Where the rules of an instance come from. With none of these, it has none: it is an error.
  struct Source {
    const LibraryRule* library = nullptr;
    const RuleDefinition* definition = nullptr;
    const Shorthand* group = nullptr;
    std::vector<Operand> arguments;
  };

  Instantiator(const SyntaxTree& tree, LoweredGrammar& grammar, Diagnostics& diagnostics);

  /// What a symbol or a piece of shorthand stands for, where the parameters mean `bindings`.
  Operand resolve(const Element& element, const ParameterValues& bindings);
  /// The instance of `rule` that serves another one, `user`, which has the same arguments.
  Operand helper(const LibraryRule& rule, InstanceId user);
  const Source& source(InstanceId id) const { return sources_[id]; }
  void report_unused_definitions() const;

 private:
  void define(const RuleDefinition& definition);
  Operand resolve_call(const Element& element, const ParameterValues& bindings);
  Operand resolve_group(const Element& element, const ParameterValues& bindings);
  Source find_callee(const Element& element, std::string_view name, std::size_t arity);
  void report_wrong_call(const Element& element, std::string_view name, std::size_t arity);
  InstanceId instantiate(std::string key, Instance instance, Source source);
  std::string key_of(const Operand& operand) const;
  std::string key_of_call(const Source& source, const Token& tag) const;
  std::string name_of(const Operand& operand) const;
  std::string name_of_call(std::string_view callee, std::span<const Operand> arguments) const;

  LoweredGrammar& grammar_;
  Diagnostics& diagnostics_;
  std::multimap<std::string_view, const RuleDefinition*> definitions_;
  std::set<const RuleDefinition*> called_;
  std::set<Span> reported_;
  std::unordered_map<std::string_view, std::string_view> names_of_aliases_;
  std::unordered_map<std::string, InstanceId> by_key_;
  std::unordered_map<std::string, std::size_t> name_counts_;
  IdVector<InstanceId, Source> sources_;
  bool has_library_ = true;
};

/// Which element gives an alternative of a group its value, if it has no action: the only one with
/// a `[name]`, or else the only one that is no literal, or else the first.
std::size_t principal_of(std::span<const Operand> operands);

}  // namespace anoa
