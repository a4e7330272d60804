rondo_ui_library(filter PUBLIC ui_common rondo_document)
