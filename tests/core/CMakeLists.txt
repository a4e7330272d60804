rondo_add_subfolders()
