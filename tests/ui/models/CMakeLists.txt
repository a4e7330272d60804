rondo_tests(models ui_models rondo_simulate)
