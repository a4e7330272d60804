add_executable(rondo-media)
rondo_add_folder_sources(rondo-media pch_core)
target_link_libraries(rondo-media PRIVATE
    app_command
    Qt6::Widgets
    $<TARGET_NAME_IF_EXISTS:rondo_clips>
    $<TARGET_NAME_IF_EXISTS:rondo_demo>
    $<TARGET_NAME_IF_EXISTS:rondo_detect>
    $<TARGET_NAME_IF_EXISTS:rondo_exports>
    $<TARGET_NAME_IF_EXISTS:rondo_simulate>
    $<TARGET_NAME_IF_EXISTS:rondo_video>
    $<TARGET_NAME_IF_EXISTS:ui_report>)
add_dependencies(programs rondo-media)
install(TARGETS rondo-media)
