cmake_minimum_required(VERSION 4.4)
project(sensemble VERSION 0.1.0 LANGUAGES CXX)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
  message(FATAL_ERROR "${CMAKE_CXX_COMPILER} is GCC ${CMAKE_CXX_COMPILER_VERSION}. Install GCC 16 or "
                      "later, name it in CXX, and remove ${PROJECT_BINARY_DIR}/CMakeCache.txt.")
endif()

option(SENSEMBLE_TESTS "Build the unit tests" OFF)
option(SENSEMBLE_PYTHON "Build the Python module" OFF)
option(CMAKE_UNITY_BUILD "Compile each folder as one unit, which makes a full build faster" ON)
option(SENSEMBLE_FUZZ "Link the fuzzer, which needs Clang" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -fopenmp-simd
                    -fno-math-errno)
# Jamming two rounds of an outer loop together keeps GCC from vectorising the inner one.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=unroll-jam-max-unroll=1>)
# In a large unit GCC stops inlining early, which costs up to a tenth of the speed.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=200>)
# GCC takes the sources that a unit includes for headers.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

include(cmake/dependencies.cmake)

# Each folder includes only the folders before it.
set(layers core corpus lexicon text encoder knowledge features learners ensemble models induction
           experiments)
add_library(sensemble_library STATIC)
set_target_properties(sensemble_library PROPERTIES UNITY_BUILD_MODE GROUP)
foreach(layer IN LISTS layers)
  file(GLOB sources CONFIGURE_DEPENDS ${layer}/*.cpp)
  target_sources(sensemble_library PRIVATE ${sources})
  set_property(SOURCE ${sources} PROPERTY UNITY_GROUP ${layer})
endforeach()
set_property(SOURCE core/runtime.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(sensemble_library PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(sensemble_library PUBLIC sensemble_dependencies ${CMAKE_DL_LIBS})
set_property(SOURCE core/installation.cpp PROPERTY COMPILE_DEFINITIONS SENSEMBLE_VERSION="${PROJECT_VERSION}")
include(cmake/report.cmake)

file(GLOB command_sources CONFIGURE_DEPENDS cli/*.cpp)
list(FILTER command_sources EXCLUDE REGEX "/main.cpp$")
add_library(sensemble_commands STATIC ${command_sources})
target_link_libraries(sensemble_commands PUBLIC sensemble_library PRIVATE CLI11::CLI11)

add_executable(sensemble cli/main.cpp)
target_link_libraries(sensemble PRIVATE sensemble_commands)
find_library(JEMALLOC_LIBRARY jemalloc DOC "A faster allocator for the command; OFF to go without")
if(JEMALLOC_LIBRARY AND CMAKE_SYSTEM_NAME STREQUAL Linux)
  target_link_libraries(sensemble PRIVATE -Wl,--no-as-needed ${JEMALLOC_LIBRARY})
endif()

add_library(sensemble_api SHARED api/sense_model.cpp)
set_target_properties(sensemble_api PROPERTIES OUTPUT_NAME sensemble EXPORT_NAME sensemble
                      VERSION ${PROJECT_VERSION} SOVERSION 0 LIBRARY_OUTPUT_DIRECTORY lib)
target_sources(sensemble_api PUBLIC FILE_SET HEADERS BASE_DIRS include FILES include/sensemble/sensemble.hpp)
target_compile_features(sensemble_api INTERFACE cxx_std_17)
target_link_libraries(sensemble_api PRIVATE sensemble_library)

include(cmake/resources.cmake)
include(cmake/install.cmake)

if(SENSEMBLE_PYTHON)
  include(cmake/python.cmake)
endif()

if(SENSEMBLE_TESTS)
  add_subdirectory(tests)
endif()
