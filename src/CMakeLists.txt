find_package(fmt REQUIRED)
find_library(UTF8PROC_ARCHIVE libutf8proc.a REQUIRED)

add_library(anoa_options INTERFACE)
target_include_directories(anoa_options INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_options(anoa_options INTERFACE
  -Wall -Wextra -Wpedantic -Wno-missing-field-initializers
  # GCC 12 warns falsely when a literal is joined to a string (its bug 105329).
  $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
  $<$<BOOL:${ANOA_WERROR}>:-Werror>)

# A folder of src/ is a module. It may include only the modules that it uses, and theirs.
function(anoa_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module "" "" "USES;LIBRARIES")
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(anoa_${name} STATIC ${sources})
  list(TRANSFORM module_USES PREPEND anoa_)
  target_link_libraries(anoa_${name} PUBLIC anoa_options ${module_USES} ${module_LIBRARIES})
endfunction()

anoa_module(base LIBRARIES fmt::fmt-header-only ${UTF8PROC_ARCHIVE})
anoa_module(grammar USES base)
anoa_module(lr USES grammar)
anoa_module(source USES base)
anoa_module(syntax USES source)
anoa_module(front USES syntax grammar)
anoa_module(pack USES lr)
