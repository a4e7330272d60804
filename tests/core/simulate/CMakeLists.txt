rondo_tests(simulate rondo_simulate)
