# The catalogues travel inside the programs, under :/translations. See docs/extending.md.
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
add_library(rondo_translations STATIC)
qt_add_lrelease(rondo_translations TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(rondo_translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
target_sources(rondo_translations PRIVATE ${catalogues})
set_target_properties(rondo_translations PROPERTIES LINKER_LANGUAGE CXX)
target_link_libraries(rondo_translations PRIVATE Qt6::Core)
