# anoa_generate([TARGET target] GRAMMAR file [OUTPUT file] [HEADER file]
#               [OPTIONS option...] [BYPRODUCTS file...])
#
# Makes a parser again whenever its grammar, its options or anoa change. See docs/building.md.
function(anoa_generate)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "TARGET;GRAMMAR;OUTPUT;HEADER" "OPTIONS;BYPRODUCTS")
  if(NOT DEFINED arg_GRAMMAR OR DEFINED arg_UNPARSED_ARGUMENTS OR arg_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR "usage: anoa_generate([TARGET target] GRAMMAR file [OUTPUT file] "
                        "[HEADER file] [OPTIONS option...] [BYPRODUCTS file...])")
  endif()
  get_filename_component(grammar "${arg_GRAMMAR}" ABSOLUTE)
  if(NOT DEFINED arg_OUTPUT)
    get_filename_component(stem "${grammar}" NAME_WLE)
    set(arg_OUTPUT "${stem}.c")
    if(grammar MATCHES "\\.y(y|pp|xx|\\+\\+)$")
      set(arg_OUTPUT "${stem}.cc")
    endif()
  endif()
  if(NOT DEFINED arg_HEADER AND arg_OUTPUT MATCHES "^(.*)\\.(c|cc|cpp|cxx)$")
    string(REPLACE "c" "h" extension "${CMAKE_MATCH_2}")
    set(arg_HEADER "${CMAKE_MATCH_1}.${extension}")
  endif()

  _anoa_place_outputs(${arg_OUTPUT} ${arg_HEADER})
  list(GET outputs 0 parser)
  if(DEFINED arg_HEADER)
    list(GET outputs 1 header)
    list(APPEND arg_OPTIONS "--header=${header}")
  endif()

  add_custom_command(
    OUTPUT ${outputs}
    BYPRODUCTS ${arg_BYPRODUCTS}
    COMMAND "${CMAKE_COMMAND}" -E make_directory ${folders}
    COMMAND anoa::anoa ${arg_OPTIONS} "--output=${parser}" "${grammar}"
    DEPENDS "${grammar}" anoa::anoa
    COMMENT "Generating ${arg_OUTPUT} with anoa"
    VERBATIM)
  if(DEFINED arg_TARGET)
    target_sources(${arg_TARGET} PRIVATE ${outputs})
    target_include_directories(${arg_TARGET} PRIVATE ${folders})
  endif()
endfunction()

# anoa_lex([TARGET target] SCANNER file [OUTPUT file] [HEADER file] [OPTIONS option...])
#
# Makes a scanner from a file for flex. A TARGET also finds <FlexLexer.h>. See docs/building.md.
function(anoa_lex)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "TARGET;SCANNER;OUTPUT;HEADER" "OPTIONS")
  if(NOT DEFINED arg_SCANNER OR DEFINED arg_UNPARSED_ARGUMENTS OR arg_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR "usage: anoa_lex([TARGET target] SCANNER file [OUTPUT file] "
                        "[HEADER file] [OPTIONS option...])")
  endif()
  get_filename_component(scanner "${arg_SCANNER}" ABSOLUTE)
  if(NOT DEFINED arg_OUTPUT)
    get_filename_component(stem "${scanner}" NAME_WLE)
    # Not STEM.c, which a grammar of the same name has.
    set(arg_OUTPUT "${stem}.yy.c")
    if(scanner MATCHES "\\.l(l|pp|xx|\\+\\+)$")
      set(arg_OUTPUT "${stem}.yy.cc")
    endif()
  endif()
  _anoa_place_outputs(${arg_OUTPUT} ${arg_HEADER})
  list(GET outputs 0 code)
  if(DEFINED arg_HEADER)
    list(GET outputs 1 header)
    list(APPEND arg_OPTIONS "--header-file=${header}")
  endif()

  add_custom_command(
    OUTPUT ${outputs}
    COMMAND "${CMAKE_COMMAND}" -E make_directory ${folders}
    COMMAND anoa::anoa lex ${arg_OPTIONS} "--outfile=${code}" "${scanner}"
    DEPENDS "${scanner}" anoa::anoa
    COMMENT "Generating ${arg_OUTPUT} with anoa"
    VERBATIM)
  if(DEFINED arg_TARGET)
    target_sources(${arg_TARGET} PRIVATE ${outputs})
    target_include_directories(${arg_TARGET} PRIVATE ${folders})
    target_include_directories(${arg_TARGET} SYSTEM PRIVATE
                               "$<TARGET_PROPERTY:anoa::fl,INTERFACE_INCLUDE_DIRECTORIES>")
  endif()
endfunction()

# Sets `outputs` to the files' paths in the build folder, and `folders` to the folders of those.
function(_anoa_place_outputs)
  set(outputs "")
  set(folders "")
  foreach(file IN LISTS ARGN)
    get_filename_component(file "${file}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")
    get_filename_component(folder "${file}" DIRECTORY)
    list(APPEND outputs "${file}")
    list(APPEND folders "${folder}")
  endforeach()
  set(outputs "${outputs}" PARENT_SCOPE)
  set(folders "${folders}" PARENT_SCOPE)
endfunction()
