#include "report/html_report.hpp"

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "codegen/template.hpp"
#include "front/insertions.hpp"
#include "grammar/repair_rules.hpp"

namespace anoa {
namespace {

constexpr auto kWebFiles = std::to_array<EmbeddedFile>({
#include "web.inc"
});

/// Each may use, as it loads, those before it.
constexpr auto kPageScripts = std::to_array<std::string_view>(
    {"model", "closure", "interpreter", "scanner", "layout", "dom", "phrases", "tree", "railroad",
     "graph", "contexts", "conflicts_view", "grammar_view", "states_view", "table_view", "repair",
     "parse_view", "search_view", "main"});
constexpr auto kPageStyles = std::to_array<std::string_view>({"page", "views", "pictures"});

/// These are no templates: JavaScript has its own use for the marks.
std::string concatenated(std::span<const std::string_view> names, std::string_view extension) {
  std::string text;
  for (const std::string_view name : names) {
    text.append("\n").append(embedded_text(kWebFiles, sformat("{}.{}", name, extension)));
  }
  return text;
}

/// Without a '<', nothing in the data can end its script element or open a comment.
std::string embeddable(std::string_view json) { return replace_all(json, "<", "\\u003c"); }

nlohmann::json repair_rules(const Spec& spec) {
  if (!spec.options.repairs) return nullptr;
  std::vector<std::uint32_t> insertable;
  for (const Terminal token :
       insertable_tokens(spec, spec.options.builds_tree ? Actions::are_skipped : Actions::run))
    insertable.push_back(token.index());
  return {{"insertable", insertable},
          {"distance", spec.options.repair_distance},
          {"shifts", repair::kShiftsToSucceed},
          {"highest_cost", repair::kHighestCost}};
}

}  // namespace

std::string html_report(const Spec& spec, std::string_view table, std::string_view explanations) {
  Bindings bindings;
  bindings.text("repair", repair_rules(spec).dump());
  bindings.text("styles", concatenated(kPageStyles, "css"));
  bindings.text("scripts", concatenated(kPageScripts, "js"));
  bindings.text("table", embeddable(table));
  bindings.text("explanations", embeddable(explanations));
  const SourceSet no_sources;
  Output out("", no_sources);
  render_text(embedded_text(kWebFiles, "page.html"), bindings, out);
  return std::move(out).finish().text;
}

}  // namespace anoa
