rondo_core_library(opendata PUBLIC rondo_base PRIVATE Qt6::Network)
