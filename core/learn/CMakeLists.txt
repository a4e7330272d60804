pkg_check_modules(openblas REQUIRED IMPORTED_TARGET GLOBAL openblas)
rondo_core_library(learn PUBLIC rondo_base PRIVATE Eigen3::Eigen PkgConfig::openblas lib::dlib lib::xgboost)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # At -O2, GCC vectorises no loop of unknown length.
    target_compile_options(rondo_learn PRIVATE -fvect-cost-model=dynamic)
endif()
