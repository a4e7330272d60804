rondo_ui_library(review PUBLIC ui_common PRIVATE rondo_detect)
