// The folders that come with the program, in an installation or in the build folder.
#pragma once

#include <string>

namespace anoa {

/// Holds the links bison, yacc and goyacc. Throws `Failure` unless they lead to this program.
std::string links_folder();

/// Holds xslt/.
std::string data_folder();

/// Holds liby.a.
std::string library_folder();

/// Where parsers should look for translations of their messages. anoa brings none, so this is the
/// system's folder unless some are installed under anoa's prefix.
std::string locale_folder();

}  // namespace anoa
