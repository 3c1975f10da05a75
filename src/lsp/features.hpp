// The requests about one document. Each gives its result, or throws `Failure`.
#pragma once

#include "lsp/protocol.hpp"
#include "lsp/workspace.hpp"

namespace anoa {

struct Question {
  Workspace& workspace;
  SharedDocument document;
  const Message& params;
  const Message& client;  // Its capabilities.

  std::uint32_t offset() const {
    return document->lines.offset_of(read_position(params.at("position")));
  }
};

// In navigation.cpp.
Message answer_definition(const Question& question);
Message answer_references(const Question& question);
Message answer_prepare_rename(const Question& question);
Message answer_rename(const Question& question);
Message answer_hover(const Question& question);
Message answer_completion(const Question& question);

// In overview.cpp.
Message answer_outline(const Question& question);
Message answer_folding(const Question& question);
Message answer_semantic_tokens(const Question& question);
Message answer_formatting(const Question& question);
Message semantic_token_legend();

}  // namespace anoa
