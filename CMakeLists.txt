cmake_minimum_required(VERSION 3.25)
project(anoa VERSION 0.1.0 DESCRIPTION "An LR parser generator that replaces Bison and yacc"
        LANGUAGES CXX)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
option(ANOA_WERROR "Treat compiler warnings as errors" OFF)
option(ANOA_STATIC "Link the program statically, which shortens its start-up"
       ${PROJECT_IS_TOP_LEVEL})
option(ANOA_UNITY "Compile each module as one unit, which more than halves a first build" ON)
option(ANOA_FUZZ "Build the fuzzer, with Clang's sanitizers" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_UNITY_BUILD ${ANOA_UNITY})
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

include(GNUInstallDirs)

add_library(anoa_parsecheck INTERFACE)
add_library(anoa::parsecheck ALIAS anoa_parsecheck)
set_target_properties(anoa_parsecheck PROPERTIES EXPORT_NAME parsecheck)
target_compile_features(anoa_parsecheck INTERFACE cxx_std_17)
target_include_directories(anoa_parsecheck INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

if(ANOA_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
  add_subdirectory(tests/fuzz)
endif()
add_subdirectory(src)
add_subdirectory(packaging)
include(cmake/AnoaGenerate.cmake)

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/install.cmake)
  option(BUILD_TESTING "Build the unit tests" ON)
  if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests/unit)
  endif()
endif()
