#include "driver/methods.hpp"

namespace anoa {

std::vector<MethodResult> compare_methods(Compilation& compilation) {
  const Grammar& grammar = compilation.spec().grammar;
  TableOptions options = compilation.table_options();
  options.default_reductions = DefaultReductions::accepting;
  std::vector<MethodResult> results;
  for (const Method method : kMethods) {
    options.method = method;
    MethodResult& result = results.emplace_back(MethodResult{method});
    try {
      result.table = build_table(grammar, options);
    } catch (const TooManyStates&) {
      continue;
    }
    // Without precedence, a table that has no conflict is right.
    if (method >= Method::ielr || !result.table->conflicts().none() ||
        result.table->contests().all.empty()) {
      continue;
    }
    const PackedTable packed = pack(*result.table);
    result.differences = Proof(grammar, packed, options.parsing).verdict().differences.size();
  }
  return results;
}

}  // namespace anoa
