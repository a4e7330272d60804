add_executable(rondo-cli)
rondo_add_folder_sources(rondo-cli pch_core)
target_link_libraries(rondo-cli PRIVATE
    app_command
    rondo_classic
    rondo_detect
    rondo_evaluate
    rondo_exports
    rondo_opendata
    rondo_simulate
    rondo_xg)
add_dependencies(programs rondo-cli)
install(TARGETS rondo-cli)
