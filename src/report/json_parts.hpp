// What the JSON formats share. The library compiles slowly, so only their writers include this.
#pragma once

#include <nlohmann/json.hpp>

#include "front/spec.hpp"

namespace anoa {

using Json = nlohmann::ordered_json;

/// JSON is Unicode, so a byte of a name that is no UTF-8 becomes U+FFFD. An indent of -1 is none.
inline std::string dump(const Json& json, int indent = 2) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace) + '\n';
}

template <class Tag>
Json index_or_null(Id<Tag> id) {
  return id ? Json(id.index()) : Json();
}

template <class Range, class Convert>
Json array_of(const Range& range, Convert convert) {
  Json array = Json::array();
  for (const auto& element : range) array.push_back(convert(element));
  return array;
}

}  // namespace anoa
