rondo_tests(season rondo_season rondo_project)
add_dependencies(test_season rondo-cli rondo-media)
