#pragma once

#include "match/clip_matches.h"

#include <QObject>

#include <list>

namespace rondo {

class Workspace;

/// Opens the matches of clips in the background, and keeps the last few. No call blocks.
class ClipMatchLoader : public QObject {
    Q_OBJECT
public:
    /// With neither, the match is on its way.
    struct Found {
        CountedPtr match;
        QString failure;
    };

    /// Returns the workspace's one loader, which is made on first use.
    static ClipMatchLoader& of(Workspace& workspace);

    /// Whether `clip` is of the open match.
    bool isOpen(const Clip& clip) const;
    /// Starts opening the match of `clip`, which is no slide, unless that has been done.
    Found find(const Clip& clip);
    /// For a job. It knows the library and the open match as they are now.
    ClipMatches matches() const;

signals:
    /// find() may have something new.
    void changed();

private:
    struct Entry {
        QString id;
        bool isMeasured = false;
        bool isAsked = false; ///< of the present index
        Found found;
    };

    explicit ClipMatchLoader(Workspace& workspace);

    void settle(const QString& id, const Found& found);

    Workspace& workspace_;
    std::list<Entry> entries_; ///< the last used first
};

} // namespace rondo
