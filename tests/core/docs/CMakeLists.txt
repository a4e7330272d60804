rondo_tests(docs rondo_opendata)
add_dependencies(test_docs rondo-cli rondo-media)
