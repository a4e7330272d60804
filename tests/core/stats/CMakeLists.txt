rondo_tests(stats rondo_stats)
