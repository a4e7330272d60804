find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Charts Multimedia Network Sql Svg Test)
# Qt Test defines each target's folders as macros, which would keep the targets from sharing a precompiled header.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)
# So would this one macro, for which Qt Test's header asks.
set_target_properties(Qt6::Network PROPERTIES INTERFACE_COMPILE_DEFINITIONS "")
find_package(CLI11 REQUIRED)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(LibArchive REQUIRED)
find_package(pugixml REQUIRED)
find_package(simdjson REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libav REQUIRED IMPORTED_TARGET libavformat libavcodec libavutil libswresample)
pkg_check_modules(icu REQUIRED IMPORTED_TARGET icu-i18n icu-uc)
pkg_check_modules(openblas REQUIRED IMPORTED_TARGET openblas)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

# Makes lib::<name> for a library whose own CMake package is missing or drags in more than we link.
function(rondo_import name header)
    find_library(${name}_LIBRARY ${name} REQUIRED)
    find_path(${name}_INCLUDE ${header} PATH_SUFFIXES opencv4 REQUIRED)
    add_library(lib::${name} UNKNOWN IMPORTED GLOBAL)
    set_target_properties(lib::${name} PROPERTIES
        IMPORTED_LOCATION ${${name}_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${${name}_INCLUDE})
endfunction()

foreach(module core imgproc ml videoio)
    rondo_import(opencv_${module} opencv2/${module}.hpp)
endforeach()
rondo_import(csv csv.h)
rondo_import(dlib dlib/svm.h)
rondo_import(xgboost xgboost/c_api.h)
