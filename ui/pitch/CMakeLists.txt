rondo_ui_library(pitch PUBLIC ui_common)
