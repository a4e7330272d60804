rondo_tests(formats rondo_formats rondo_exports)
add_dependencies(test_formats rondo-cli)
