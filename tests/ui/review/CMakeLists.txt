rondo_tests(review ui_review rondo_simulate)
