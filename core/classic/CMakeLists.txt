rondo_core_library(classic PUBLIC rondo_evaluate PRIVATE Eigen3::Eigen PkgConfig::openblas lib::dlib lib::opencv_ml lib::opencv_core)
