# What comes with the program, laid out in the build folder so that it works there too.

# Under these names the program stands in for another. Those in links/ are for an installation.
file(RELATIVE_PATH installed_program ${CMAKE_INSTALL_FULL_LIBEXECDIR}/anoa
     ${CMAKE_INSTALL_FULL_BINDIR}/anoa)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/anoa ${PROJECT_BINARY_DIR}/links)
set(link_names bison yacc goyacc flex lex flex++)
if(WIN32)
  set(link_names "")  # zip.sh makes copies instead.
endif()
foreach(name IN LISTS link_names)
  file(CREATE_LINK ../../anoa ${PROJECT_BINARY_DIR}/libexec/anoa/${name} SYMBOLIC)
  file(CREATE_LINK ${installed_program} ${PROJECT_BINARY_DIR}/links/${name} SYMBOLIC)
endforeach()

file(GLOB sheets CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} xslt/*.xsl)
foreach(sheet IN LISTS sheets)
  configure_file(${sheet} ${PROJECT_BINARY_DIR}/share/anoa/${sheet} COPYONLY)
endforeach()

configure_file(include/FlexLexer.h ${PROJECT_BINARY_DIR}/share/anoa/include/FlexLexer.h COPYONLY)

# The libraries of yacc and lex. Each function is an object of its own, so that a program can define
# the other. They are C++ only because the project asks for no C compiler, and need no C++ library.
function(anoa_runtime_library name)
  add_library(anoa_lib${name} STATIC ${ARGN})
  if(NOT MSVC AND NOT EMSCRIPTEN)
    target_compile_options(anoa_lib${name} PRIVATE -fno-exceptions -fno-lto -fno-sanitize=all)
  endif()
  set_target_properties(anoa_lib${name} PROPERTIES
    OUTPUT_NAME ${name}
    ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/anoa
    POSITION_INDEPENDENT_CODE ON
    UNITY_BUILD OFF)
  add_dependencies(anoa anoa_lib${name})
endfunction()
anoa_runtime_library(y liby/main.cpp liby/yyerror.cpp)
anoa_runtime_library(fl libfl/main.cpp libfl/yywrap.cpp)
anoa_runtime_library(l libfl/main.cpp libfl/yywrap.cpp)

add_library(anoa::fl ALIAS anoa_libfl)
set_target_properties(anoa_libfl PROPERTIES EXPORT_NAME fl)
target_include_directories(anoa_libfl INTERFACE
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_DATADIR}/anoa/include>)
