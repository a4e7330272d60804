rondo_ui_library(labelling PUBLIC ui_events)
