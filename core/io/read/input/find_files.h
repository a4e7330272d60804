#pragma once

#include "io/read/input/input_file.h"

namespace rondo {

/// The files on disk in and below `paths`, each once, through links too, and without hidden ones.
QStringList filesBelow(const QStringList& paths);

/// Visits every file in and below `paths`, in order of name, looking inside archives and passing over hidden files.
/// An archive is unpacked once, and its files of up to 16 MB are handed over in memory, so thousands are quick.
void forEachInputFile(const QStringList& paths, const std::function<void(const InputFile&)>& visit,
                      const Progress& progress = {});

/// All that forEachInputFile() visits, holding little in memory. Meant for the few files of one match.
InputFiles findInputFiles(const QStringList& paths, const Progress& progress = {});
/// `files`, with what each archive holds in its place.
InputFiles unpackedFiles(const InputFiles& files);

} // namespace rondo
