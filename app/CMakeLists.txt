add_custom_target(programs)
rondo_add_subfolders()
