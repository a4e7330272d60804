#pragma once

#include "base/progress.h"
#include "io/text/export_marks.h"
#include "match/counted_match.h"

namespace rondo {

enum class ExportFormat : std::uint8_t { EventsCsv, Sportscode, Json, Spadl, Cdf, TrackingCsv };

struct ExportChoice {
    ExportFormat format = ExportFormat::EventsCsv;
    QString key;    ///< on the command line; never changes
    QString title;  ///< translated
    QString ending; ///< ".csv"
    bool needsTracking = false;
};

/// Every format, in the order of a menu.
std::vector<ExportChoice> exportChoices();

/// The format with the longest ending that fits `path`, in any letter case.
std::optional<ExportFormat> exportFormatOf(const QString& path);

/// `path`, and the files that exportMatch() may write beside it.
QStringList exportedFiles(const QString& path, ExportFormat format);

/// Writes `events`, which point into `match`; a tracking CSV ignores them. Returns what the user should know of the
/// result, such as further files or events left out. Throws Error, and then leaves `path` as it was.
QStringList exportMatch(const QString& path, ExportFormat format, const Match& match, const EventList& events,
                        const Progress& progress = {}, Filtered filtered = Filtered::No);

} // namespace rondo
