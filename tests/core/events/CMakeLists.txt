rondo_tests(events rondo_formats rondo_exports rondo_simulate)
add_dependencies(test_events rondo-cli)
