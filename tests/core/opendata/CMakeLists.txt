rondo_tests(opendata rondo_opendata)
add_dependencies(test_opendata rondo-cli)
