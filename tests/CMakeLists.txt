find_package(Catch2 REQUIRED)

file(GLOB test_sources CONFIGURE_DEPENDS */*.cpp)
add_executable(unit_tests ${test_sources})
target_link_libraries(unit_tests PRIVATE sensemble_library sensemble_api)
if(Catch2_VERSION VERSION_LESS 3)
  target_link_libraries(unit_tests PRIVATE Catch2::Catch2)
else()
  target_link_libraries(unit_tests PRIVATE Catch2::Catch2WithMain)
endif()
# Test bodies gain nothing from optimisation, and compile several times faster without.
target_compile_options(unit_tests PRIVATE -O0)
add_dependencies(unit_tests resources)

add_executable(example_senses ../examples/cpp/senses.cpp)
target_link_libraries(example_senses PRIVATE sensemble_api)
