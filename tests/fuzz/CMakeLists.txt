add_executable(anoa_fuzzer fuzzer.cpp)
target_link_libraries(anoa_fuzzer PRIVATE anoa_driver)
target_link_options(anoa_fuzzer PRIVATE -fsanitize=fuzzer)
