rondo_core_library(xg PUBLIC rondo_learn rondo_match PRIVATE rondo_exports rondo_formats rondo_project rondo_season)
qt_add_resources(rondo_xg xg PREFIX /xg BASE ${PROJECT_SOURCE_DIR}/resources/xg
    OPTIONS --no-compress FILES ${PROJECT_SOURCE_DIR}/resources/xg/built-in.rondo-model)
