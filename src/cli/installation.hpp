// The folders that come with the program, in an installation or in the build folder.
#pragma once

#include <filesystem>

namespace anoa {

/// Holds the links bison, yacc and goyacc. Throws `Failure` unless they lead to this program.
std::filesystem::path links_folder();

/// Holds xslt/.
std::filesystem::path data_folder();

/// Holds liby.a.
std::filesystem::path library_folder();

/// Where parsers should look for translations of their messages. anoa brings none, so this is the
/// system's folder unless some are installed under anoa's prefix.
std::filesystem::path locale_folder();

}  // namespace anoa
