rondo_core_library(exports PUBLIC rondo_match)
