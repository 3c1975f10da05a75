# What comes with the program, laid out in the build folder so that it works there too.

# Under these names the program stands in for another. Those in links/ are for an installation.
file(RELATIVE_PATH installed_program ${CMAKE_INSTALL_FULL_LIBEXECDIR}/anoa
     ${CMAKE_INSTALL_FULL_BINDIR}/anoa)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/anoa ${PROJECT_BINARY_DIR}/links)
foreach(name bison yacc goyacc)
  file(CREATE_LINK ../../anoa ${PROJECT_BINARY_DIR}/libexec/anoa/${name} SYMBOLIC)
  file(CREATE_LINK ${installed_program} ${PROJECT_BINARY_DIR}/links/${name} SYMBOLIC)
endforeach()

file(GLOB sheets CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} xslt/*.xsl)
foreach(sheet IN LISTS sheets)
  configure_file(${sheet} ${PROJECT_BINARY_DIR}/share/anoa/${sheet} COPYONLY)
endforeach()

# POSIX's yacc library. Each function is an object of its own, so that a program can define the
# other. It is C++ only because the project asks for no C compiler, and needs no C++ library.
add_library(anoa_liby STATIC liby/main.cpp liby/yyerror.cpp)
target_compile_options(anoa_liby PRIVATE -fno-exceptions -fno-lto -fno-sanitize=all)
set_target_properties(anoa_liby PROPERTIES
  OUTPUT_NAME y
  ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/anoa
  POSITION_INDEPENDENT_CODE ON
  UNITY_BUILD OFF)
add_dependencies(anoa anoa_liby)
