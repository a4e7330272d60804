rondo_tests(report ui_report_page rondo_simulate rondo_video)
add_dependencies(test_report rondo-cli rondo-media)
