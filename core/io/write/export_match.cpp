#include "io/write/export_match.h"

#include "base/error.h"
#include "base/files.h"
#include "base/tr.h"
#include "io/write/cdf.h"
#include "io/write/events_csv.h"
#include "io/write/events_json.h"
#include "io/write/spadl.h"
#include "io/write/sportscode_xml.h"
#include "io/write/tracking_csv.h"
#include "match/video_clock.h"
#include <QDir>

namespace rondo {

std::vector<ExportChoice> exportChoices() {
    return {
        {ExportFormat::EventsCsv, "csv", Tr::tr("Events as CSV"), ".csv"},
        {ExportFormat::Sportscode, "sportscode", Tr::tr("Sportscode XML"), ".xml"},
        {ExportFormat::Json, "json", Tr::tr("Events as JSON"), ".json"},
        {ExportFormat::Spadl, "spadl", Tr::tr("SPADL actions"), ".spadl.csv"},
        {ExportFormat::Cdf, "cdf", Tr::tr("Common Data Format"), ".jsonl"},
        {ExportFormat::TrackingCsv, "tracking", Tr::tr("Tracking as CSV"), trackingCsvEnding, true},
    };
}

std::optional<ExportFormat> exportFormatOf(const QString& path) {
    std::optional<ExportFormat> format;
    qsizetype longest = 0;
    for (const ExportChoice& choice : exportChoices()) {
        if (path.endsWith(choice.ending, Qt::CaseInsensitive) && choice.ending.size() > longest) {
            format = choice.format;
            longest = choice.ending.size();
        }
    }
    return format;
}

QStringList exportedFiles(const QString& path, ExportFormat format) {
    const QString stem = QFileInfo(path).dir().filePath(QFileInfo(path).completeBaseName());
    return format == ExportFormat::Cdf ? QStringList{path, stem + cdfMetadataEnding, stem + cdfTrackingEnding}
                                       : QStringList{path};
}

QStringList exportMatch(const QString& path, ExportFormat format, const Match& match, const EventList& events,
                        const Progress& progress, Filtered filtered) {
    QStringList notes;
    switch (format) {
    case ExportFormat::EventsCsv: writeFile(path, eventsCsv(match, events, filtered)); break;
    case ExportFormat::Sportscode:
        writeFile(path, sportscodeXml(match, events));
        notes = VideoClock(match).caveats();
        break;
    case ExportFormat::Json: writeFile(path, eventsJson(match, events, filtered)); break;
    case ExportFormat::Spadl: {
        int unplaced = 0;
        writeFile(path, spadlCsv(match, events, &unplaced));
        if (unplaced > 0)
            notes << Tr::tr("SPADL demands a place on the pitch, so %n action(s) without one had to be left out.",
                            nullptr, unplaced);
        break;
    }
    case ExportFormat::Cdf: {
        const CdfExport written = writeCdf(path, match, events, progress);
        for (const QString& companion : written.companions)
            notes << Tr::tr("Also wrote %1").arg(companion);
        if (written.unplaced > 0)
            notes << Tr::tr("The Common Data Format demands a place on the pitch, so %n event(s) without one went into "
                            "the metadata, where only Rondo looks for them.",
                            nullptr, written.unplaced);
        break;
    }
    case ExportFormat::TrackingCsv:
        if (!match.tracking)
            throw Error(Tr::tr("This match has no tracking data to export."));
        writeTrackingCsv(path, *match.tracking, progress);
        break;
    }
    return notes;
}

} // namespace rondo
