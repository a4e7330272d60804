rondo_tests(docs rondo_base Qt6::Network)
add_dependencies(test_docs rondo-cli rondo-media)
