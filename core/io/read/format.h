#pragma once

#include "io/read/input/input_file.h"
#include "io/read/reading.h"

namespace rondo {

/// One kind of file, such as "TRACAB metadata". A file belongs to the first format of the registry that recognises it.
struct Format {
    /// All metadata is read before any tracking, and the tracking is complete, with its attacking directions, before
    /// any events are read. So one roster serves a provider's tracking and events alike.
    enum class Stage { Metadata, Tracking, Events };

    QString name;
    Stage stage = Stage::Tracking;
    /// Returns whether the file is of this format, from InputFile::head() alone.
    bool (*recognises)(const InputFile& file) = nullptr;
    /// Gets all of the input's files of this format, in order of name. Throws Error.
    void (*read)(const InputFiles& files, Reading& reading) = nullptr;
    /// Names of the formats without which it cannot be read.
    QStringList needs;
    /// More files than this mean more than one match.
    std::size_t mostFiles = 1;
    /// Names of the formats whose absence is only worth a warning.
    QStringList wants;
    /// The name of a format with the same layout, which providers use in each other's place.
    QString standsInFor;
    /// Its events may stand beside those of another format. Of the other event formats, a match has one.
    bool addsToEvents = false;
    /// Its files may each hold one player, so that their names do not tell matches apart.
    bool hasFilePerPlayer = false;
};

/// Thrown where the match needs a file that is not there. The message then also names the files that no format knew.
class MissingFile : public Error {
public:
    explicit MissingFile(const Error& error) : Error(error) {}
};

using Formats = std::vector<Format>;

/// The `read` of a format whose files are read one after the other, each with its share of the progress.
template <void (*readOne)(const InputFile&, Reading&)>
void readEachFile(const InputFiles& files, Reading& reading) {
    const Progress whole = reading.progress;
    for (std::size_t index = 0; index < files.size(); ++index) {
        reading.progress = whole.part(double(index) / double(files.size()), double(index + 1) / double(files.size()));
        reading.startFile();
        readOne(files[index], reading);
    }
}

/// Throws Error where `file` states another of its provider's match ids than `knownId`. Either may be empty.
void checkSameMatch(const InputFile& file, const QString& statedId, const QString& knownId);

/// Every format that Rondo reads.
const Formats& allFormats();
/// Null where no format recognises it.
const Format* formatOf(const InputFile& file);

} // namespace rondo
