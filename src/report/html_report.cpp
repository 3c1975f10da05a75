#include "report/html_report.hpp"

#include "base/text.hpp"
#include "codegen/template.hpp"

namespace anoa {
namespace {

constexpr auto kWebFiles = std::to_array<EmbeddedFile>({
#include "web.inc"
});

/// Each may use, as it loads, those before it.
constexpr auto kPageScripts = std::to_array<std::string_view>(
    {"model", "closure", "interpreter", "scanner", "layout", "dom", "phrases", "tree", "railroad",
     "graph", "contexts", "conflicts_view", "grammar_view", "states_view", "table_view",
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

}  // namespace

std::string html_report(std::string_view table, std::string_view explanations) {
  Bindings bindings;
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
