rondo_tests(clips rondo_clips rondo_project numbered_video)
add_dependencies(test_clips rondo-cli rondo-media)
