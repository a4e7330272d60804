rondo_tests(exports rondo_exports)
