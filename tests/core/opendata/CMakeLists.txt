rondo_tests(opendata rondo_opendata Qt6::Network)
add_dependencies(test_opendata rondo-cli)
