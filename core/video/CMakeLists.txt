pkg_check_modules(libav REQUIRED IMPORTED_TARGET GLOBAL libavformat libavcodec libavutil libswresample)
rondo_core_library(video PUBLIC rondo_match Qt6::Gui
    PRIVATE PkgConfig::libav lib::opencv_core lib::opencv_imgproc lib::opencv_videoio)
