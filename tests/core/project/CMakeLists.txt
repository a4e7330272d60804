rondo_tests(project rondo_project Qt6::Sql)
