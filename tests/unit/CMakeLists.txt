find_package(GTest REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(anoa_unit_tests ${sources})
target_include_directories(anoa_unit_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(anoa_unit_tests PRIVATE ANOA_ROOT="${PROJECT_SOURCE_DIR}")
# The command line uses every other module.
target_link_libraries(anoa_unit_tests PRIVATE anoa_cli GTest::gtest_main)
# The tests take far longer to compile than to run.
target_compile_options(anoa_unit_tests PRIVATE -O0)
add_test(NAME unit COMMAND anoa_unit_tests --gtest_brief=1)
