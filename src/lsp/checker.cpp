#include "lsp/checker.hpp"

#include "base/text.hpp"

namespace anoa {
namespace {

/// An editor is slow with more.
constexpr std::size_t kMostPublished = 1000;

}  // namespace

void Checker::check(const SharedDocument& document, std::int64_t version) {
  const std::lock_guard lock(mutex_);
  latest_[document->uri] = {document, version};
  explainer_.post(document->uri, nullptr);
  finder_.post(document->uri, [this, document](Monitor& monitor) {
    run(document, Thoroughness::find_conflicts, monitor);
  });
}

void Checker::forget(const std::string& uri) {
  const std::lock_guard lock(mutex_);
  explainer_.post(uri, nullptr);
  finder_.post(uri, nullptr);
  if (latest_.erase(uri) > 0) publish_({{"uri", uri}, {"diagnostics", Message::array()}});
}

void Checker::run(const SharedDocument& document, Thoroughness thoroughness, Monitor& monitor) {
  Findings findings;
  try {
    document->snapshot.index();  // The next request then finds it ready.
    findings = check_file(document->kind, document->name, document->lines.text(), request_,
                          thoroughness, monitor);
  } catch (const std::exception& fault) {
    findings.all.push_back(
        {Finding::Level::error, {0, 0}, sformat("internal error: {}", fault.what())});
  }
  if (findings.all.size() > kMostPublished) {
    std::ranges::stable_sort(findings.all, {}, &Finding::level);
    const std::size_t more = findings.all.size() - kMostPublished;
    findings.all.resize(kMostPublished);
    findings.all.push_back(
        {Finding::Level::note, {0, 0}, sformat("{} not shown", counted(more, "further message"))});
  }
  Message diagnostics = Message::array();
  for (const Finding& finding : findings.all)
    diagnostics.push_back(finding_json(document->uri, document->lines, finding));

  const std::lock_guard lock(mutex_);
  const auto latest = latest_.find(document->uri);
  if (latest == latest_.end() || latest->second.document != document) return;
  latest->second.findings = std::move(findings.all);
  publish_({{"uri", document->uri},
            {"version", latest->second.version},
            {"diagnostics", std::move(diagnostics)}});
  if (findings.has_conflicts && thoroughness == Thoroughness::find_conflicts)
    explainer_.post(document->uri, [this, document](Monitor& own) {
      run(document, Thoroughness::explain_conflicts, own);
    });
}

Message Checker::fixes_in(const Document& document, Span range) {
  const std::lock_guard lock(mutex_);
  Message actions = Message::array();
  std::set<std::pair<std::string, Span>> offered;  // One fix can serve several rules.
  for (const Finding& finding : latest_[document.uri].findings) {
    if (finding.span.end < range.begin || range.end < finding.span.begin) continue;
    for (const auto& [title, edits] : finding.fixes) {
      if (!offered.emplace(title, edits.at(0).span).second) continue;
      Message action{{"title", title}, {"kind", "quickfix"}};
      action["diagnostics"].push_back(finding_json(document.uri, document.lines, finding));
      for (const FixIt& edit : edits)
        action["edit"]["changes"][document.uri].push_back(edit_json(document.lines, edit));
      actions.push_back(std::move(action));
    }
  }
  return actions;
}

}  // namespace anoa
