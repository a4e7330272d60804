rondo_tests(filter_panel ui_filter)
