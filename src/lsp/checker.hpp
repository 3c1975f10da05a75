// Checks documents in the background, and publishes what holds for their latest text.
#pragma once

#include "lsp/background.hpp"
#include "lsp/protocol.hpp"
#include "lsp/workspace.hpp"

namespace anoa {

class Checker {
 public:
  /// `publish` gets the parameters of `publishDiagnostics`, on any thread.
  Checker(const Request& request, std::function<void(Message)> publish)
      : request_(request), publish_(std::move(publish)) {}

  /// Once this returns, nothing more is published for an earlier text.
  void check(const SharedDocument& document, std::int64_t version);
  void forget(const std::string& uri);
  /// The fixes of the findings that touch `range`, as code actions.
  Message fixes_in(const Document& document, Span range);

 private:
  struct Latest {
    SharedDocument document;
    std::int64_t version;
    std::vector<Finding> findings;
  };

  void run(const SharedDocument& document, Thoroughness thoroughness, Monitor& monitor);

  const Request& request_;
  std::function<void(Message)> publish_;
  std::mutex mutex_;
  std::map<std::string, Latest> latest_;
  // Two threads, since an explanation can be slow to stop. They end first, and `finder_` before the
  // other.
  Background explainer_;
  Background finder_;
};

}  // namespace anoa
