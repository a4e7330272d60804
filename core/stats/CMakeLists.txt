rondo_core_library(stats PUBLIC rondo_match)
