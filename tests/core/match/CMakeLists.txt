rondo_tests(match rondo_match)
