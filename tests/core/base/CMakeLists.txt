rondo_tests(base rondo_base)
