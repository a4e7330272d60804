# Generated videos whose frames carry their number, for tests and benchmarks.
add_library(numbered_video STATIC)
rondo_add_folder_sources(numbered_video pch_core)
target_link_libraries(numbered_video PUBLIC rondo_video)
