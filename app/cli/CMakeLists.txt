add_executable(rondo-cli)
rondo_add_folder_sources(rondo-cli pch_core)
target_link_libraries(rondo-cli PRIVATE
    app_command
    $<TARGET_NAME_IF_EXISTS:rondo_classic>
    $<TARGET_NAME_IF_EXISTS:rondo_detect>
    $<TARGET_NAME_IF_EXISTS:rondo_evaluate>
    $<TARGET_NAME_IF_EXISTS:rondo_exports>
    $<TARGET_NAME_IF_EXISTS:rondo_opendata>
    $<TARGET_NAME_IF_EXISTS:rondo_simulate>
    $<TARGET_NAME_IF_EXISTS:rondo_xg>)
add_dependencies(programs rondo-cli)
install(TARGETS rondo-cli)
