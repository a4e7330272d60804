rondo_core_library(learn PUBLIC rondo_base PRIVATE lib::xgboost)
