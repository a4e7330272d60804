rondo_core_library(possession PUBLIC rondo_evaluate PRIVATE rondo_learn rondo_simulate)
qt_add_resources(rondo_possession detector PREFIX /detector BASE ${PROJECT_SOURCE_DIR}/resources/detector
    OPTIONS --no-compress FILES ${PROJECT_SOURCE_DIR}/resources/detector/built-in.rondo-model)
