rondo_ui_library(mapping PUBLIC ui_common rondo_formats)
