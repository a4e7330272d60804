find_package(benchmark REQUIRED)
add_custom_target(benchmarks)
rondo_add_subfolders()
