rondo_core_library(render PUBLIC rondo_match Qt6::Gui)
