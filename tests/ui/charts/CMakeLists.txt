rondo_tests(charts ui_charts Qt6::Svg)
