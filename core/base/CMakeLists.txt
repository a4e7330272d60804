rondo_core_library(base PUBLIC Qt6::Core PRIVATE rondo_translations)
