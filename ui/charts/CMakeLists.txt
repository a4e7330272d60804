rondo_ui_library(charts PUBLIC ui_common PRIVATE Qt6::Charts Qt6::Svg)
