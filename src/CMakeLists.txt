find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
find_library(UTF8PROC_ARCHIVE libutf8proc.a REQUIRED)

add_library(anoa_options INTERFACE)
target_include_directories(anoa_options INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(anoa_options INTERFACE ANOA_VERSION="${PROJECT_VERSION}")
target_compile_options(anoa_options INTERFACE
  -Wall -Wextra -Wpedantic -Wno-missing-field-initializers
  # GCC 12 warns falsely within inlined code of std::string (its bug 105329) and std::vector.
  $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-array-bounds>
  # It takes the sources that a unit includes for headers.
  $<$<AND:$<CXX_COMPILER_ID:GNU>,$<BOOL:${ANOA_UNITY}>>:-Wno-subobject-linkage>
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
anoa_module(run USES pack)
anoa_module(explain USES run)
anoa_module(verify USES run)
anoa_module(selftest USES verify)
anoa_module(audit USES base LIBRARIES anoa::parsecheck Threads::Threads)
anoa_module(golayout USES base)
anoa_module(emit USES front pack golayout)
anoa_module(report USES emit explain verify LIBRARIES nlohmann_json::nlohmann_json)
anoa_module(cli USES emit report selftest audit)

# The skeletons become part of the program.
file(GLOB_RECURSE skeletons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/skeletons/*)
add_custom_command(
  OUTPUT skeletons.inc
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/skeletons -DOUTPUT=skeletons.inc
          -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS ${skeletons} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
add_custom_target(anoa_skeletons DEPENDS skeletons.inc)
add_dependencies(anoa_emit anoa_skeletons)
target_include_directories(anoa_emit PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

add_executable(anoa cli/main.cpp)
target_link_libraries(anoa PRIVATE anoa_cli)
target_link_options(anoa PRIVATE $<$<BOOL:${ANOA_STATIC}>:-static>)
set_target_properties(anoa PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_executable(anoa::anoa ALIAS anoa)

# The program finds what comes with it by relative paths, so that an installation can be moved.
foreach(kind LIBEXECDIR DATADIR LIBDIR LOCALEDIR)
  file(RELATIVE_PATH path ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_${kind}})
  set_property(SOURCE cli/installation.cpp APPEND PROPERTY COMPILE_DEFINITIONS
               ANOA_${kind}="${path}")
endforeach()
