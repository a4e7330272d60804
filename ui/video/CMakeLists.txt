rondo_ui_library(video PUBLIC ui_common rondo_sync PRIVATE rondo_demo Qt6::Multimedia)
