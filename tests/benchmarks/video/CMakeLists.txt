rondo_benchmarks(video rondo_video numbered_video lib::opencv_core lib::opencv_videoio)
