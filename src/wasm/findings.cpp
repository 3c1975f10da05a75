// What the WebAssembly module offers beside `main`. packaging/npm/index.js is its only caller.

#include "ide/findings.hpp"

#include <nlohmann/json.hpp>

#include "os/files.hpp"

namespace anoa {
namespace {

nlohmann::json finding_for_script(const Finding& finding) {
  constexpr std::array kSeverities{"error", "warning", "info", "hint"};
  nlohmann::json fixes = nlohmann::json::array();
  for (const auto& [title, edits] : finding.fixes) {
    nlohmann::json& fix = fixes.emplace_back(nlohmann::json{{"title", title}});
    for (const FixIt& edit : edits)
      fix["edits"].push_back(
          {{"from", edit.span.begin}, {"to", edit.span.end}, {"insert", edit.replacement}});
  }
  return {{"severity", kSeverities.at(static_cast<std::size_t>(finding.level))},
          {"from", finding.span.begin},
          {"to", finding.span.end},
          {"message", finding.message},
          {"fixes", fixes}};
}

}  // namespace
}  // namespace anoa

/// Checks the file grammar.y, and writes findings.json, with offsets in bytes.
extern "C" void anoa_check(bool explains, std::size_t most_states) {
  using namespace anoa;
  const Request request{.limits = {.states = most_states}};
  const Findings findings = check_file(
      FileKind::grammar, "grammar.y", read_file("grammar.y", SIZE_MAX), request,
      explains ? Thoroughness::explain_conflicts : Thoroughness::find_conflicts, Monitor::none());
  nlohmann::json all = nlohmann::json::array();
  for (const Finding& finding : findings.all) all.push_back(finding_for_script(finding));
  write_files(std::array{OutputFile{
      "findings.json", all.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)}});
}
