# What the two command-line programs share.
find_package(CLI11 REQUIRED)
add_library(app_command STATIC)
rondo_add_folder_sources(app_command pch_core)
target_link_libraries(app_command PUBLIC rondo_project rondo_season PRIVATE rondo_learn CLI11::CLI11)
target_compile_definitions(app_command PRIVATE RONDO_VERSION="${PROJECT_VERSION}")
