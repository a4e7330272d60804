rondo_tests(opendata_ui ui_opendata)
