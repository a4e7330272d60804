rondo_core_library(simulate PUBLIC rondo_match)
