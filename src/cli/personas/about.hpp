// What the program says of itself.
#pragma once

#include <string>

#include "cli/command_line.hpp"
#include "front/settings.hpp"

namespace anoa {

std::string version_text(Persona persona);
std::string help_text(std::string_view program, Persona persona,
                      std::span<const OptionGroup> groups);

}  // namespace anoa
