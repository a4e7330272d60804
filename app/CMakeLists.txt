add_custom_target(programs)

# What the two command-line programs share.
rondo_library(app/command
    USES core/analysis/tactics core/analysis/threat core/detect core/io/project core/io/read core/io/text core/learn core/library
    LINK CLI11::CLI11)
rondo_program(rondo-cli app/cli pch_core
    USES app/command core/analysis core/analysis/figures core/analysis/tactics core/analysis/threat core/analysis/xg
        core/detect core/detect/align core/detect/evaluate core/detect/touch core/edit core/io/project
        core/io/read core/io/write core/library)
rondo_program(rondo-media app/media pch_core
    USES app/command core/analysis core/detect core/io/opendata core/io/read core/io/text core/library
        core/media/camera core/media/clips core/media/pack core/media/sync core/media/video core/render
        core/simulate/demo ui/report/pdf)
rondo_program(rondo app/window pch_widgets USES core/learn ui/window)
target_compile_options(rondo PRIVATE ${RONDO_UI_FLAGS})

set_target_properties(rondo PROPERTIES WIN32_EXECUTABLE ON)
foreach(target app_command rondo)
    target_compile_definitions(${target} PRIVATE RONDO_VERSION="${PROJECT_VERSION}")
endforeach()
