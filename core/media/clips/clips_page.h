#pragma once

#include <QSize>
#include <QStringList>

#include <vector>

namespace rondo {

/// A clip, or with no `video` a heading. All of it is plain text.
struct PageEntry {
    QString title;
    QString note;
    QStringList details; ///< such as the clock and the match
    QStringList credits; ///< of the match's data
    QString playerKey;   ///< the same for one player's clips; empty for nobody's
    QString player;
    QString team;
    QString video; ///< the name of a file beside the page, as is the next
    QString still;
};

/// One HTML page that plays the clips in order, or those of one player. It has no script and loads nothing but the
/// entries' files, so it works from a folder, also in the previews of phones.
QString clipsPage(const QString& title, const std::vector<PageEntry>& entries, QSize videoSize);

} // namespace rondo
