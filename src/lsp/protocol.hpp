// The protocol's values as JSON.
#pragma once

#include <nlohmann/json.hpp>

#include "base/failure.hpp"
#include "ide/findings.hpp"
#include "lsp/lines.hpp"

namespace anoa {

using Message = nlohmann::json;

enum class ErrorCode : std::int32_t {
  request_failed = -32803,
  request_cancelled = -32800,
  parse_error = -32700,
  invalid_request = -32600,
  method_not_found = -32601,
  invalid_params = -32602,
  internal_error = -32603,
  server_not_initialized = -32002,
};

TextPosition read_position(const Message& position);
Span read_range(const Lines& lines, const Message& range);
Message range_json(const Lines& lines, Span span);
Message location_json(const std::string& uri, const Lines& lines, Span span);
Message edit_json(const Lines& lines, const FixIt& edit);
Message finding_json(const std::string& uri, const Lines& lines, const Finding& finding);

/// The path of a `file:` URI, and nothing for any other.
std::optional<std::string> path_of_uri(std::string_view uri);
/// The URI of the file `name` in the same folder.
std::string uri_beside(std::string_view uri, std::string_view name);

}  // namespace anoa
