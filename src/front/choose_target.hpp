// Which language a grammar is for, and which kind of parser in it.
#pragma once

#include "front/settings.hpp"

namespace anoa {

/// The language that the command line or `%language` names, or else the default. The scanner needs
/// it before it meets any code, so this looks ahead, and reports nothing.
const Target& language_to_read(const SourceFile& source, const Settings& settings);

/// Sets the target and the skeleton, once all directives are in. False, with an error, if none
/// fits.
bool choose_skeleton(Settings& settings, Diagnostics& diagnostics);

}  // namespace anoa
