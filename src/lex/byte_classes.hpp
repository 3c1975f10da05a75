// The parts of flex's patterns that stand for one byte: escapes, and classes in brackets.
#pragma once

#include "lex/cursor.hpp"
#include "pattern/byte_set.hpp"
#include "source/diagnostics.hpp"

namespace anoa {

/// A plain byte or an escape. The cursor is not at the end of a line. Throws `LexFault`.
Byte read_pattern_byte(LexCursor& cursor);

/// The cursor is at `[`. Warnings go to `doubts`. Throws `LexFault`.
ByteSet read_byte_class(LexCursor& cursor, bool caseless, std::vector<Note>& doubts);

}  // namespace anoa
