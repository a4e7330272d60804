rondo_tests(demo rondo_project rondo_video)
add_dependencies(test_demo rondo-cli rondo-media)
