rondo_ui_library(models PUBLIC ui_charts rondo_detect)
