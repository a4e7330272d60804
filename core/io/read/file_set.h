#pragma once

#include "io/read/format.h"

namespace rondo {

/// The files of one match, sorted by format.
struct FileSet {
    struct Group {
        const Format* format;
        InputFiles files;
    };

    std::vector<Group> groups; ///< in the order of the registry
    InputFiles unknown;
    std::optional<ColumnMapping> mapping;
    QStringList warnings;

    /// A mapping file among `files` serves where `givenMapping` is empty. Throws Error where nothing is recognised, a
    /// file is missing, or the files are of more than one match.
    FileSet(const InputFiles& files, std::optional<ColumnMapping> givenMapping);

    bool has(Format::Stage stage) const;
    /// The error for a missing file, followed by the files that were not recognised, since one of them may be it.
    Error withUnknownFiles(const Error& missing) const;
};

/// For messages: the first few names.
QString namesOf(const InputFiles& files);

} // namespace rondo
