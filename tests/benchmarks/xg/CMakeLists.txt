rondo_benchmarks(xg rondo_xg benchmark::benchmark_main)
