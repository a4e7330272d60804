# The layers, from the bottom up. cmake/Targets.cmake explains the words.
rondo_library(core/base QT Core LINK rondo_translations PkgConfig::xxhash)
rondo_library(core/match)
rondo_library(core/learn LINK Eigen3::Eigen lib::dlib)
rondo_module(blas FOR core/learn LINK PkgConfig::openblas)
rondo_module(xgboost FOR core/learn LINK lib::xgboost)
rondo_library(core/simulate)

rondo_library(core/analysis/xg USES core/learn)
rondo_library(core/analysis/tactics LINK Eigen3::Eigen lib::dlib)
rondo_library(core/analysis/threat USES core/analysis/tactics core/learn)
rondo_library(core/analysis/figures USES core/analysis/tactics)
rondo_library(core/analysis USES core/analysis/figures core/analysis/tactics core/analysis/threat core/analysis/xg)

rondo_library(core/io/text)
rondo_library(core/io/read USES core/io/text
    LINK LibArchive::LibArchive lib::csv PkgConfig::icu pugixml::pugixml simdjson::simdjson)
rondo_library(core/io/write USES core/analysis/figures core/analysis/tactics core/analysis/xg core/io/text)
rondo_library(core/io/project USES core/io/text LINK Qt6::Sql PkgConfig::zstd)
rondo_library(core/io/opendata USES core/io/read LINK Qt6::Network)

rondo_library(core/detect/evaluate)
rondo_library(core/detect/touch USES core/detect/evaluate core/learn core/simulate)
rondo_library(core/detect/classic USES core/detect/evaluate LINK Eigen3::Eigen lib::dlib)
rondo_module(classic FOR core/detect/classic LINK lib::opencv_ml lib::opencv_core)
rondo_library(core/detect/align USES core/detect/touch)
rondo_library(core/detect USES core/detect/align core/detect/classic core/detect/evaluate core/detect/touch)
rondo_library(core/edit
    USES core/detect/align core/detect/evaluate core/detect/touch)

rondo_library(core/library
    USES core/analysis core/analysis/figures core/analysis/tactics core/analysis/threat core/analysis/xg core/detect
        core/edit core/io/project core/io/read core/io/text
    LINK Qt6::Sql PkgConfig::zstd)

rondo_library(core/render QT Gui USES core/analysis/figures core/analysis/tactics core/analysis/threat core/analysis/xg)
rondo_library(core/media/video QT Gui LINK PkgConfig::libav lib::opencv_core lib::opencv_imgproc lib::opencv_videoio)
rondo_module(capture FOR core/media/video LINK lib::opencv_core lib::opencv_videoio)
rondo_library(core/media/camera USES core/media/video core/render LINK lib::opencv_core lib::opencv_imgproc)
rondo_library(core/media/sync USES core/media/video)
rondo_library(core/media/clips USES core/media/camera core/media/video core/render
    LINK lib::opencv_core lib::opencv_imgproc)
rondo_library(core/media/pack USES core/io/project core/media/clips core/media/video)
rondo_library(core/simulate/demo
    USES core/io/project core/io/write core/media/camera core/media/video core/render core/simulate)

rondo_library(core/document QT Gui USES core/analysis/threat core/io/project core/io/read core/library core/media/sync)

qt_add_resources(core_analysis_xg xg PREFIX /xg BASE ${PROJECT_SOURCE_DIR}/resources/xg
    OPTIONS --no-compress FILES ${PROJECT_SOURCE_DIR}/resources/xg/built-in.rondo-model
    ${PROJECT_SOURCE_DIR}/resources/xg/open.rondo-model)
qt_add_resources(core_analysis_threat threat PREFIX /threat BASE ${PROJECT_SOURCE_DIR}/resources/threat
    OPTIONS --no-compress FILES ${PROJECT_SOURCE_DIR}/resources/threat/built-in.rondo-model)
qt_add_resources(core_detect_touch detector PREFIX /detector BASE ${PROJECT_SOURCE_DIR}/resources/detector
    OPTIONS --no-compress FILES ${PROJECT_SOURCE_DIR}/resources/detector/built-in.rondo-model)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # At -O2, GCC vectorises no loop of unknown length.
    target_compile_options(core_learn PRIVATE -fvect-cost-model=dynamic)
endif()
