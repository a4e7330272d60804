rondo_core_library(document MOC PUBLIC rondo_project Qt6::Gui)
