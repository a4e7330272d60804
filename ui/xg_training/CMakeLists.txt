rondo_ui_library(xg_training PUBLIC ui_common rondo_document rondo_xg PRIVATE ui_charts ui_shots)
