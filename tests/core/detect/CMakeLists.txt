rondo_tests(detect rondo_detect rondo_exports rondo_project rondo_simulate)
add_dependencies(test_detect rondo-cli)
