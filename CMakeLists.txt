cmake_minimum_required(VERSION 3.25)
project(anoa VERSION 0.1.0 DESCRIPTION "An LR parser generator that replaces Bison and yacc"
        LANGUAGES CXX)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
option(ANOA_WERROR "Treat compiler warnings as errors" OFF)
option(ANOA_STATIC "Link the program statically, which shortens its start-up" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

include(GNUInstallDirs)
add_subdirectory(src)

if(PROJECT_IS_TOP_LEVEL)
  option(BUILD_TESTING "Build the unit tests" ON)
  if(BUILD_TESTING)
    add_subdirectory(tests/unit)
  endif()
endif()
