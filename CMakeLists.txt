cmake_minimum_required(VERSION 3.22)
project(sensemble VERSION 0.1.0 LANGUAGES CXX)

option(SENSEMBLE_TESTS "Build the unit tests" OFF)
option(SENSEMBLE_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                    $<$<BOOL:${SENSEMBLE_WERROR}>:-Werror> -fopenmp-simd -fno-math-errno)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict) # false alarms inside std::string (GCC bug 105329)
endif()

include(cmake/dependencies.cmake)

# Each folder includes only the folders before it.
set(layers core corpus lexicon text features learners ensemble models experiments)
list(TRANSFORM layers APPEND /*.cpp)
file(GLOB library_sources CONFIGURE_DEPENDS ${layers})
add_library(sensemble_library STATIC ${library_sources})
set_target_properties(sensemble_library PROPERTIES OUTPUT_NAME sensemble)
target_include_directories(sensemble_library PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(sensemble_library PUBLIC sensemble_dependencies)
set_property(SOURCE core/version.cpp PROPERTY COMPILE_DEFINITIONS SENSEMBLE_VERSION="${PROJECT_VERSION}")
include(cmake/report.cmake)

file(GLOB command_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(sensemble ${command_sources})
target_link_libraries(sensemble PRIVATE sensemble_library CLI11::CLI11)
find_library(JEMALLOC_LIBRARY jemalloc DOC "A faster allocator for the command; OFF to go without")
if(JEMALLOC_LIBRARY AND CMAKE_SYSTEM_NAME STREQUAL Linux)
  target_link_libraries(sensemble PRIVATE -Wl,--no-as-needed ${JEMALLOC_LIBRARY})
endif()
install(TARGETS sensemble)

include(cmake/resources.cmake)

if(SENSEMBLE_TESTS)
  add_subdirectory(tests)
endif()
