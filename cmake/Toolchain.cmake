# Warnings, and what keeps the build quick: ccache, mold and shared precompiled headers.
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual -Wcast-qual
        -Wold-style-cast -Wformat=2 -Wimplicit-fallthrough -Wno-missing-field-initializers -fno-math-errno)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC 12 reports these inside std::string and std::optional where nothing is wrong.
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized -fpch-preprocess)
endif()
set(CMAKE_COMPILE_WARNING_AS_ERROR ${RONDO_WERROR})

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()
if(LINUX)
    add_link_options(LINKER:--as-needed)
    find_program(MOLD mold)
    if(MOLD)
        add_link_options(-fuse-ld=mold)
    endif()
endif()

function(rondo_precompile name)
    cmake_parse_arguments(arg "" "" "LINK;HEADERS" ${ARGN})
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${PROJECT_BINARY_DIR}/${name}.cpp)
    target_link_libraries(${name} PRIVATE ${arg_LINK})
    target_precompile_headers(${name} PRIVATE <algorithm> <array> <cmath> <functional> <map> <memory> <numeric>
        <optional> <set> <span> <stop_token> <unordered_map> <vector> <QCoreApplication> <QFile> <QHash>
        <QJsonArray> <QJsonObject> <QStringList> ${arg_HEADERS})
endfunction()

set(RONDO_UI_FLAGS "" CACHE STRING "Further flags for ui/. With -O0 a sanitizer's build of it takes half the time.")
rondo_precompile(pch_core LINK Qt6::Core)
rondo_precompile(pch_widgets LINK Qt6::Widgets HEADERS <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog>
    <QFileDialog> <QKeyEvent> <QLabel> <QLineEdit> <QPainter> <QPushButton> <QTableView>)
target_compile_options(pch_widgets PRIVATE ${RONDO_UI_FLAGS})
rondo_precompile(pch_tests LINK Qt6::Widgets Qt6::Test HEADERS <QSignalSpy> <QTemporaryDir> <QTest>)
if(NOT MSVC)
    target_compile_options(pch_tests PRIVATE -O0)
endif()
