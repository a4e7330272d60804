rondo_tests(packaging rondo_base)
add_dependencies(test_packaging programs)
target_compile_definitions(test_packaging PRIVATE RONDO_CMAKE="${CMAKE_COMMAND}" RONDO_BUILD_DIR="${PROJECT_BINARY_DIR}")
