rondo_core_library(project PUBLIC rondo_match $<TARGET_NAME_IF_EXISTS:rondo_formats> PRIVATE Qt6::Sql PkgConfig::zstd)
