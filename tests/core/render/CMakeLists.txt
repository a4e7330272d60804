rondo_tests(render rondo_render)
