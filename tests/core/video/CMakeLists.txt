rondo_tests(video rondo_video numbered_video)
add_dependencies(test_video rondo-cli rondo-media)
