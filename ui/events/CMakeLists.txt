rondo_ui_library(events PUBLIC ui_common rondo_labelling)
