rondo_ui_library(window PUBLIC ui_common PRIVATE
    rondo_detect
    rondo_exports
    rondo_season
    rondo_simulate
    rondo_sync
    ui_filter
    ui_labelling
    ui_mapping
    ui_models
    ui_opendata
    ui_pitch
    ui_playlists
    ui_review
    ui_setup
    ui_timeline
    ui_video
    ui_analysis
    ui_report_page
    ui_shots
    ui_xg_training)
qt_add_resources(ui_window credits PREFIX / BASE ${PROJECT_SOURCE_DIR}/packaging FILES ${PROJECT_SOURCE_DIR}/packaging/credits.md)
