rondo_core_library(evaluate PUBLIC rondo_match)
