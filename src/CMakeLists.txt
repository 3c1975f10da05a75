include(${PROJECT_SOURCE_DIR}/cmake/dependencies.cmake)

add_library(anoa_options INTERFACE)
target_include_directories(anoa_options INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(anoa_options INTERFACE ANOA_VERSION="${PROJECT_VERSION}")
target_compile_definitions(anoa_options INTERFACE $<$<BOOL:${WIN32}>:NOMINMAX UTF8PROC_STATIC>)
target_compile_options(anoa_options INTERFACE
  "$<IF:$<BOOL:${MSVC}>,/utf-8;/bigobj,-Wall;-Wextra;-Wpedantic;-Wno-missing-field-initializers>"
  # GCC 12 warns falsely within inlined code of std::string (its bug 105329) and std::vector.
  $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-array-bounds>
  # It takes the sources that a unit includes for headers.
  $<$<AND:$<CXX_COMPILER_ID:GNU>,$<BOOL:${ANOA_UNITY}>>:-Wno-subobject-linkage>
  $<$<BOOL:${ANOA_WERROR}>:$<IF:$<BOOL:${MSVC}>,/WX,-Werror>>)

# The registry of languages; see emit/language.hpp. The first is the default.
set(languages
  c
  cxx
  go
  python
  typescript
  javascript
  rust
  java
)

set(other_system windows)
if(WIN32)
  set(other_system posix)
endif()

# A folder of src/ is a module. It may include only the modules that it names after USES.
function(anoa_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module "" "" "USES;LIBRARIES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$|/os/${other_system}/[^/]*$")
  add_library(anoa_${name} STATIC ${sources})
  list(TRANSFORM module_USES PREPEND anoa_)
  target_link_libraries(anoa_${name} PUBLIC anoa_options ${module_USES} ${module_LIBRARIES})
endfunction()

anoa_module(base LIBRARIES fmt::fmt-header-only ${UTF8PROC_ARCHIVE})
anoa_module(grammar USES base)
anoa_module(lr USES base grammar)
anoa_module(pack USES base grammar lr)
anoa_module(pattern USES base pack)
anoa_module(run USES base grammar lr pack)
anoa_module(explain USES base grammar lr run)
anoa_module(verify USES base grammar lr pack run)


anoa_module(source USES base)
anoa_module(syntax USES base source)
anoa_module(scan USES base source grammar pattern)
anoa_module(lower USES base source syntax)
anoa_module(target USES base syntax lower)
anoa_module(front USES base source syntax lower target grammar scan)
anoa_module(lex USES base source syntax pattern)

anoa_module(codegen USES base source)
anoa_module(emit USES base source syntax lower target front lex grammar pack pattern scan codegen)
anoa_module(report USES base source syntax front lex grammar lr pattern scan run explain verify codegen
            LIBRARIES nlohmann_json::nlohmann_json)
anoa_module(driver USES base source syntax front lex grammar lr explain verify emit report)
anoa_module(format USES base source syntax)
anoa_module(ide USES base source syntax lower front lex grammar emit report driver format)
anoa_module(selftest USES base front grammar lr pack pattern scan run verify driver)

anoa_module(os USES base)
anoa_module(audit USES base os LIBRARIES anoa::parsecheck Threads::Threads)
anoa_module(lsp USES base source syntax driver ide os LIBRARIES Threads::Threads)
anoa_module(wasm USES ide os LIBRARIES nlohmann_json::nlohmann_json)
anoa_module(cli USES base source syntax grammar front lex scan run emit report driver format selftest os
                     audit lsp)

# Makes the files of a top folder part of a module, which includes them as FOLDER.inc.
add_custom_target(anoa_embedded)
function(anoa_embed folder module)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*)
  add_custom_command(
    OUTPUT ${folder}.inc
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/${folder} -DOUTPUT=${folder}.inc
            -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    DEPENDS ${files} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
  add_custom_target(anoa_embedded_${folder} DEPENDS ${folder}.inc)
  add_dependencies(anoa_embedded anoa_embedded_${folder})
  add_dependencies(anoa_${module} anoa_embedded_${folder})
  target_include_directories(anoa_${module} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
endfunction()
anoa_embed(skeletons codegen)
anoa_embed(web report)

list(TRANSFORM languages REPLACE "(.+)" "&\\1_language()" OUTPUT_VARIABLE getters)
list(JOIN getters ", " getters)
file(CONFIGURE OUTPUT languages.inc CONTENT
  "const Language ${getters};\ninline auto registered_languages() { return std::array{${getters}}; }\n")
target_include_directories(anoa_emit PUBLIC ${CMAKE_CURRENT_BINARY_DIR})

add_executable(anoa cli/main.cpp)
target_link_libraries(anoa PRIVATE anoa_cli)
target_link_options(anoa PRIVATE $<$<BOOL:${ANOA_STATIC}>:-static>)
set_target_properties(anoa PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_executable(anoa::anoa ALIAS anoa)

# Two modules: the command works on Node's files, and the library on files in memory.
if(EMSCRIPTEN)
  add_executable(library cli/main.cpp)
  target_link_libraries(library PRIVATE anoa_cli anoa_wasm)
  target_link_options(library PRIVATE -sINVOKE_RUN=0 -sEXPORTED_FUNCTIONS=_main,_anoa_check
                      -sEXPORTED_RUNTIME_METHODS=FS,callMain)
  target_link_options(anoa PRIVATE -sNODERAWFS -sEXIT_RUNTIME -sENVIRONMENT=node)
  set_target_properties(anoa PROPERTIES OUTPUT_NAME command)
  foreach(module anoa library)
    target_link_options(${module} PRIVATE -O1 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB)
    set_target_properties(${module} PROPERTIES SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  endforeach()
endif()

# The program finds what comes with it by relative paths, so that an installation can be moved.
foreach(kind LIBEXECDIR DATADIR LIBDIR LOCALEDIR)
  file(RELATIVE_PATH path ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_${kind}})
  set_property(SOURCE os/posix/installation.cpp APPEND PROPERTY COMPILE_DEFINITIONS
               ANOA_${kind}="${path}")
endforeach()
