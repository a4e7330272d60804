add_library(test_support STATIC)
rondo_add_folder_sources(test_support pch_tests)
target_link_libraries(test_support PUBLIC rondo_match Qt6::Test Qt6::Widgets lib::rapidcheck)
target_compile_definitions(test_support PRIVATE
    RONDO_SOURCE_DIR="${PROJECT_SOURCE_DIR}" RONDO_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
if(NOT MSVC)
    target_compile_options(test_support PRIVATE -O0)
endif()
