rondo_ui_library(report_page PUBLIC ui_common ui_report)
