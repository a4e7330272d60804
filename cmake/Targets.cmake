# Each folder is one target, made of all the sources in and below it.

function(rondo_add_folder_sources target pch)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    target_sources(${target} PRIVATE ${sources})
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/core)
    target_precompile_headers(${target} REUSE_FROM ${pch})
endfunction()

# core/<name> becomes rondo_<name>. MOC: it declares a Q_OBJECT.
function(rondo_core_library name)
    cmake_parse_arguments(arg "MOC" "" "PUBLIC;PRIVATE" ${ARGN})
    add_library(rondo_${name} STATIC)
    rondo_add_folder_sources(rondo_${name} pch_core)
    target_link_libraries(rondo_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    set_target_properties(rondo_${name} PROPERTIES AUTOMOC ${arg_MOC})
endfunction()

# ui/<name> becomes ui_<name>.
function(rondo_ui_library name)
    cmake_parse_arguments(arg "" "" "PUBLIC;PRIVATE" ${ARGN})
    add_library(ui_${name} STATIC)
    rondo_add_folder_sources(ui_${name} pch_widgets)
    target_link_libraries(ui_${name} PUBLIC Qt6::Widgets ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    set_target_properties(ui_${name} PROPERTIES AUTOMOC ON)
endfunction()

# One program, test_<name>, for a folder of tests; each *_test.cpp is one CTest entry. The other arguments are linked.
function(rondo_tests name)
    add_executable(test_${name})
    rondo_add_folder_sources(test_${name} pch_tests)
    target_link_libraries(test_${name} PRIVATE test_support ${ARGN})
    set_target_properties(test_${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    if(NOT MSVC)
        target_compile_options(test_${name} PRIVATE -O0)
    endif()
    file(GLOB_RECURSE files CONFIGURE_DEPENDS *_test.cpp)
    foreach(file ${files})
        get_filename_component(stem ${file} NAME_WE)
        add_test(NAME ${name}/${stem} COMMAND test_${name} ${stem})
        set_tests_properties(${name}/${stem} PROPERTIES TIMEOUT 900 SKIP_REGULAR_EXPRESSION "Totals: [0-9]+ passed, 0 failed, [1-9]")
    endforeach()
endfunction()

# One Google Benchmark program, bench_<name>, for a folder. The target "benchmarks" builds them all.
function(rondo_benchmarks name)
    add_executable(bench_${name} EXCLUDE_FROM_ALL)
    rondo_add_folder_sources(bench_${name} pch_core)
    target_link_libraries(bench_${name} PRIVATE benchmark::benchmark ${ARGN})
    set_target_properties(bench_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
    add_dependencies(benchmarks bench_${name})
endfunction()

# Adds every folder below this one that has a CMakeLists.txt.
function(rondo_add_subfolders)
    file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
    foreach(list ${lists})
        get_filename_component(folder ${list} DIRECTORY)
        add_subdirectory(${folder})
    endforeach()
endfunction()
