find_package(Catch2 REQUIRED)

file(GLOB test_sources CONFIGURE_DEPENDS */*.cpp)
add_executable(unit_tests ${test_sources})
target_link_libraries(unit_tests PRIVATE sensemble_library sensemble_api)
if(Catch2_VERSION VERSION_LESS 3)
  target_link_libraries(unit_tests PRIVATE Catch2::Catch2)
else()
  target_link_libraries(unit_tests PRIVATE Catch2::Catch2WithMain)
endif()
set_property(SOURCE support/main.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
configure_file(.clang-tidy . COPYONLY) # for the unit, which is in the build folder
# Test bodies gain nothing from optimisation, and compile several times faster without.
target_compile_options(unit_tests PRIVATE -O0)
add_dependencies(unit_tests resources)
set(fixtures SENSEMBLE_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
set_property(SOURCE models/hostile_test.cpp ../fuzz/targets.cpp PROPERTY COMPILE_DEFINITIONS ${fixtures})

add_executable(example_senses ../examples/cpp/senses.cpp)
target_link_libraries(example_senses PRIVATE sensemble_api)

add_executable(time_library ../benchmarks/time_library.cpp)
target_link_libraries(time_library PRIVATE sensemble_api)

# Without libFuzzer it is built only on request, but clang-tidy still finds its flags.
add_library(fuzz_targets OBJECT EXCLUDE_FROM_ALL ../fuzz/targets.cpp)
target_link_libraries(fuzz_targets PUBLIC sensemble_library)
if(SENSEMBLE_FUZZ)
  add_executable(fuzzer)
  target_link_libraries(fuzzer PRIVATE fuzz_targets -fsanitize=fuzzer)
endif()
