rondo_ui_library(models PUBLIC ui_charts rondo_detect PRIVATE rondo_season)
