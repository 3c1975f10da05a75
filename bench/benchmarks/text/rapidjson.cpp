// RapidJSON's validating reader, set up for its greatest speed: with SSE2, in place, and leaving
// numbers as text. The checksum is of the kinds of the values, each after its parts.

#include <cstdio>

#define RAPIDJSON_SSE2
#include <rapidjson/reader.h>

namespace {

struct Sum : rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Sum> {
  unsigned total = 0;

  bool add(unsigned kind) {
    total = 31 * total + kind;
    return true;
  }
  bool String(const char*, unsigned, bool) { return add(1); }
  bool RawNumber(const char*, unsigned, bool) { return add(2); }
  bool Bool(bool value) { return add(value ? 3 : 4); }
  bool Null() { return add(5); }
  bool EndArray(unsigned) { return add(6); }
  bool EndObject(unsigned) { return add(7); }
  bool Key(const char*, unsigned, bool) { return true; }
};

}  // namespace

extern "C" unsigned long consume(FILE*, char* text, size_t) {
  using namespace rapidjson;
  constexpr unsigned kFlags = kParseValidateEncodingFlag | kParseInsituFlag |
                              kParseNumbersAsStringsFlag | kParseStopWhenDoneFlag;
  InsituStringStream stream(text);
  Reader reader;
  Sum sum;
  while (reader.Parse<kFlags>(stream, sum)) {
  }
  return reader.GetParseErrorCode() == kParseErrorDocumentEmpty ? sum.total : 0;
}
