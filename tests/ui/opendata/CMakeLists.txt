rondo_tests(opendata_ui ui_opendata Qt6::Network)
