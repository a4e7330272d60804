rondo_tests(mapping_ui ui_mapping)
