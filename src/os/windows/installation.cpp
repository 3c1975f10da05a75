// On Windows everything lies in one folder, with copies of the program in place of links.

#include "os/installation.hpp"

#include "base/failure.hpp"
#include "base/text.hpp"
#include "os/environment.hpp"
#include "os/paths.hpp"

namespace anoa {
namespace {

std::filesystem::path program_folder() { return path_from(own_program()).parent_path(); }

}  // namespace

std::string links_folder() {
  std::error_code failure;
  if (exists(program_folder() / "bison.exe", failure)) return text_of(program_folder());
  throw Failure(
      sformat("{} has no bison.exe; unpack all of anoa's zip", text_of(program_folder())));
}

std::string data_folder() { return text_of(program_folder() / "share" / "anoa"); }

std::string library_folder() { return text_of(program_folder() / "lib" / "anoa"); }

std::string locale_folder() { return text_of(program_folder() / "share" / "locale"); }

}  // namespace anoa
