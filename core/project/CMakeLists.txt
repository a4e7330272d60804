rondo_core_library(project PUBLIC rondo_match rondo_formats PRIVATE Qt6::Sql PkgConfig::zstd)
