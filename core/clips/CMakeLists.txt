rondo_core_library(clips PUBLIC rondo_render rondo_video)
