# fmt, nlohmann-json and utf8proc: the system's, or for another system those under one prefix.
set(ANOA_DEPENDENCIES "" CACHE PATH "A folder with include/ and lib/ for anoa's three libraries")

if(ANOA_DEPENDENCIES)
  foreach(library fmt::fmt-header-only nlohmann_json::nlohmann_json)
    add_library(${library} INTERFACE IMPORTED)
    target_include_directories(${library} INTERFACE ${ANOA_DEPENDENCIES}/include)
  endforeach()
  target_compile_definitions(fmt::fmt-header-only INTERFACE FMT_HEADER_ONLY=1)
else()
  find_package(fmt REQUIRED)
  find_package(nlohmann_json REQUIRED)
endif()
find_library(UTF8PROC_ARCHIVE NAMES libutf8proc.a utf8proc_static utf8proc
             HINTS ${ANOA_DEPENDENCIES}/lib REQUIRED NO_CMAKE_FIND_ROOT_PATH)
if(EMSCRIPTEN)
  add_library(Threads::Threads INTERFACE IMPORTED)  # The commands that need them are refused.
else()
  find_package(Threads REQUIRED)
endif()
