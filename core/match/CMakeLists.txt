rondo_core_library(match PUBLIC rondo_base)
