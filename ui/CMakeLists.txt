# The layers, from the bottom up. cmake/Targets.cmake explains the words.
rondo_library(ui/common USES core/io/text core/render LINK Qt6::Svg)
rondo_library(ui/common/charts USES core/render ui/common LINK Qt6::Charts Qt6::Svg)
rondo_library(ui/match
    USES core/detect/touch core/document core/edit core/io/read core/library core/render ui/common)
rondo_library(ui/label
    USES core/analysis/figures core/detect/align core/document core/edit core/io/project core/library core/render
        ui/common ui/match)
rondo_library(ui/media
    USES core/document core/edit core/library core/media/camera core/media/clips core/media/pack core/media/sync
        core/media/video core/render core/simulate/demo ui/common
    LINK Qt6::Multimedia)
rondo_library(ui/analysis
    USES core/analysis core/analysis/figures core/analysis/tactics core/analysis/threat core/analysis/xg core/detect
        core/document core/io/write core/library core/render ui/common ui/match ui/media)
rondo_library(ui/models
    USES core/analysis/threat core/analysis/xg core/detect core/detect/align core/document core/library core/render
        ui/analysis ui/common ui/common/charts)
rondo_library(ui/library USES core/document core/library core/render ui/common)
rondo_library(ui/import
    USES core/document core/edit core/io/opendata core/io/read core/io/text core/library core/render ui/common
        ui/label)
rondo_library(ui/report/pdf
    USES core/analysis core/analysis/figures core/analysis/tactics core/analysis/threat core/analysis/xg core/detect
        core/detect/align core/library core/detect/evaluate core/media/camera core/media/video core/render)
rondo_library(ui/report USES core/document core/library ui/common ui/match ui/report/pdf)
rondo_library(ui/window
    USES core/analysis core/analysis/tactics
        core/detect core/document core/edit core/io/read core/io/write core/library core/media/sync core/media/video
        core/render core/simulate ui/analysis ui/common ui/import ui/label ui/library ui/match ui/media ui/models
        ui/report)

file(GLOB artwork CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/* ${PROJECT_SOURCE_DIR}/resources/theme/*)
qt_add_resources(ui_common artwork PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${artwork})
qt_add_resources(ui_window credits PREFIX / BASE ${PROJECT_SOURCE_DIR}/packaging
    FILES ${PROJECT_SOURCE_DIR}/packaging/credits.md)
