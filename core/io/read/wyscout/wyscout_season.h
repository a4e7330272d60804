#pragma once

#include "io/read/read_match.h"

namespace rondo {

/// Any number of Wyscout's matches, as an archive holds them, with their lists anywhere among them. The files are
/// unpacked and parsed once, on all cores, and kept in about 200 KB a match until takeMatch() is called.
class WyscoutSeason {
public:
    /// Holds nothing where there are also files of another format. Throws Error where a path cannot be read, and past
    /// five million events.
    explicit WyscoutSeason(const QStringList& paths, const Progress& progress = {});
    ~WyscoutSeason();

    std::size_t size() const;
    /// As readMatch() would give it. Each can be taken once, from any thread. Throws Error.
    Match takeMatch(std::size_t index, const ReadOptions& options = {});
    /// Each names a broken file and the cause.
    const QStringList& failures() const;

private:
    struct Content;
    std::unique_ptr<Content> content_;
};

} // namespace rondo
