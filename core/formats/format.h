#pragma once

#include "formats/input/input_file.h"
#include "formats/reading.h"

namespace rondo {

/// One kind of file, such as "TRACAB metadata". A file belongs to the first format of the registry that recognises it.
struct Format {
    /// All metadata is read before any tracking, and the tracking is complete, with its attacking directions, before
    /// any events are read. So one roster serves a provider's tracking and events alike.
    enum class Stage { Metadata, Tracking, Events };

    QString name;
    Stage stage = Stage::Tracking;
    /// Judges by InputFile::head().
    bool (*recognises)(const InputFile& file) = nullptr;
    /// Gets all of the input's files of this format, in order of name. Throws Error.
    void (*read)(const InputFiles& files, Reading& reading) = nullptr;
    /// Names of the formats without which it cannot be read.
    QStringList needs;
    /// More files than this mean more than one match.
    std::size_t mostFiles = 1;
};

using Formats = std::vector<Format>;

/// Every format that Rondo reads.
const Formats& allFormats();
/// Null where no format recognises it.
const Format* formatOf(const InputFile& file);

} // namespace rondo
