rondo_ui_library(playlists PUBLIC ui_video rondo_clips)
