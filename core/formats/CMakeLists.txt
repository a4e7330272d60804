find_package(LibArchive REQUIRED)
find_package(pugixml REQUIRED)
find_package(simdjson REQUIRED)
rondo_import(csv csv.h)
rondo_core_library(formats PUBLIC rondo_match
    PRIVATE rondo_exports LibArchive::LibArchive lib::csv pugixml::pugixml simdjson::simdjson)
