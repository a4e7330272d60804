rondo_ui_library(setup PUBLIC ui_common PRIVATE rondo_labelling)
