find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS serialization)
find_package(CLI11 REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(TBB REQUIRED)
pkg_check_modules(packaged REQUIRED IMPORTED_TARGET icu-uc libxxhash libzstd pugixml sqlite3 yaml-cpp
                  zlib)

find_path(LIBSVM_INCLUDE_DIR svm.h PATH_SUFFIXES libsvm REQUIRED)
find_library(LIBSVM_LIBRARY svm REQUIRED)
find_path(STEMMER_INCLUDE_DIR libstemmer.h REQUIRED)
find_library(STEMMER_LIBRARY stemmer REQUIRED)

add_library(sensemble_dependencies INTERFACE)
target_include_directories(sensemble_dependencies SYSTEM
                           INTERFACE ${LIBSVM_INCLUDE_DIR} ${STEMMER_INCLUDE_DIR})
target_link_libraries(
  sensemble_dependencies
  INTERFACE Boost::serialization Eigen3::Eigen fmt::fmt nlohmann_json::nlohmann_json TBB::tbb
            PkgConfig::packaged ${LIBSVM_LIBRARY} ${STEMMER_LIBRARY})
