rondo_ui_library(common PUBLIC rondo_document rondo_render PRIVATE rondo_exports Qt6::Svg)
file(GLOB artwork CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/* ${PROJECT_SOURCE_DIR}/resources/theme/*)
qt_add_resources(ui_common artwork PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${artwork})
