rondo_tests(xg rondo_xg rondo_formats rondo_project)
add_dependencies(test_xg rondo-cli)
