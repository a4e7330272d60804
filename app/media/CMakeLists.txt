add_executable(rondo-media)
rondo_add_folder_sources(rondo-media pch_core)
target_link_libraries(rondo-media PRIVATE
    app_command
    Qt6::Widgets
    rondo_clips
    rondo_demo
    rondo_detect
    rondo_exports
    rondo_simulate
    rondo_video
    ui_report)
add_dependencies(programs rondo-media)
install(TARGETS rondo-media)
