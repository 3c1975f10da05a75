// The folders that come with the program, in an installation or in the build folder.
#pragma once

#include <string>

namespace anoa {

/// Holds the links, such as bison and flex. Throws `Failure` unless they lead to this program.
std::string links_folder();

/// Holds xslt/, and include/ with FlexLexer.h.
std::string data_folder();

/// Holds liby.a, libfl.a and libl.a.
std::string library_folder();

/// Where parsers should look for translations of their messages. anoa brings none, so this is the
/// system's folder unless some are installed under anoa's prefix.
std::string locale_folder();

}  // namespace anoa
