#pragma once

#include "io/read/events/sportscode.h"

namespace rondo {

/// Judges by the start of the file, and never throws.
bool isSportscodeFile(const QString& path);

/// A Sportscode file that has been read for a match. Reading may run on any thread; adding is quick.
class TagImport {
public:
    /// Places the tags as opening the file together with the match's own files would. Throws Error.
    TagImport(const QString& path, Match match);

    /// Gives `match`, which may have been edited since, the new tags with their codes and extras.
    void addTo(Match& match) const;
    /// How many were new, and what else the user should know.
    QString summary() const;

private:
    Match tagged_; ///< its events are the new tags alone
    AddedTags result_;
};

} // namespace rondo
