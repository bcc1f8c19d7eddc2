find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir OUTPUT_VARIABLE nanobind_ROOT
                OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(_core NOMINSIZE NB_SUPPRESS_WARNINGS python/induction.cpp python/module.cpp)
target_link_libraries(_core PRIVATE sensemble_commands)
target_compile_options(nanobind-static PRIVATE -w)
set_target_properties(nanobind-static PROPERTIES UNITY_BUILD OFF)

if(SKBUILD)
  install(TARGETS _core DESTINATION . COMPONENT python)
else()
  # With python/ of the build folder on PYTHONPATH, the package works uninstalled.
  set(package ${PROJECT_BINARY_DIR}/python/sensemble)
  set_target_properties(_core PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${package})
  file(MAKE_DIRECTORY ${package})
  file(GLOB package_files CONFIGURE_DEPENDS python/sensemble/*.*)
  foreach(file ${package_files})
    configure_file(${file} ${package}/ COPYONLY)
  endforeach()
endif()
