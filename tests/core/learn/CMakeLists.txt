rondo_tests(learn rondo_learn)
