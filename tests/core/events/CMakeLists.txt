rondo_tests(events rondo_formats rondo_exports)
add_dependencies(test_events rondo-cli)
