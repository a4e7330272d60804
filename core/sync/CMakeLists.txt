rondo_core_library(sync PUBLIC rondo_video PRIVATE rondo_clips rondo_exports)
