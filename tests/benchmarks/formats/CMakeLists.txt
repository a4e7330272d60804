find_package(pugixml REQUIRED)
find_package(simdjson REQUIRED)
rondo_benchmarks(formats rondo_formats pugixml::pugixml simdjson::simdjson)
