rondo_tests(project rondo_project Qt6::Sql)
add_dependencies(test_project rondo-cli)
