#include "library/tags/read_their_work.h"

#include "base/tr.h"
#include "io/project/project_file.h"
#include "io/read/complete/exported_moments.h"
#include "io/read/input/table.h"
#include "io/text/export_marks.h"
#include "library/open/open_match.h"
#include "library/tags/exported_tags.h"
#include "library/tags/import_tags.h"
#include "match/code_meaning.h"
#include <QFileInfo>

namespace rondo {
namespace {

/// `mine` with the timeline's tags in place of its events, and with their codes.
Match tagsOfTimeline(const InputFile& file, const Match& mine) {
    Match theirs = mine;
    theirs.events.clear();
    theirs.warnings.clear();
    // What the reader says of the clock does not hold for an export of this very match.
    if (const QStringList notes = addSportscodeTags(file, theirs).notes; !file.headHas(sportscodeExportMark))
        for (const QString& note : notes)
            theirs.warnings.push_back({note});
    std::erase_if(theirs.events, isExportedMoment);
    std::vector<Event> tags = std::exchange(theirs.events, mine.events);
    const CodeLayout codes = std::exchange(theirs.codes, mine.codes);
    restoreExportedTags(tags, theirs, file.headHas(sportscodeExportMark));
    recodeImportedSpans(tags, mine.codes, theirs.sportscode);
    theirs.events = std::move(tags);
    for (const Code& code : codes.codes)
        if (std::ranges::count(theirs.events, code.name, &Event::code) > 0)
            theirs.codes.codes.push_back(code);
    return theirs;
}

bool startsAs(const QString& path, bool (*fits)(const InputFile&)) {
    try {
        return QFileInfo(path).isFile() && fits(InputFile::onDisk(path));
    } catch (const Error&) {
        return false;
    }
}

} // namespace

TheirWork readTheirWork(const QString& path, const Match& mine, const Progress& progress) {
    TheirWork theirs{.file = path};
    if (isSportscodeFile(path)) {
        theirs.form = TheirWork::Form::Timeline;
        theirs.match = tagsOfTimeline(InputFile::onDisk(path), mine);
    } else {
        theirs.form = isProjectFile(path) ? TheirWork::Form::Project : TheirWork::Form::Events;
        theirs.match = openMatch({path}, {.pitch = mine.pitch}, progress);
        if (theirs.form == TheirWork::Form::Project)
            theirs.match.warnings.clear();
        else if (theirs.match.events.empty())
            throw Error::inFile(path, Tr::tr("it holds no events to merge"));
    }
    conformTo(mine, theirs);
    return theirs;
}

bool isOwnSportscodeExport(const QString& path) {
    return startsAs(path,
                    [](const InputFile& file) { return file.looksLikeXml() && file.headHas(sportscodeExportMark); });
}

bool isEventsTable(const QString& path) {
    return startsAs(path, [](const InputFile& file) {
        return findHeader(file, {"period", "time", "type"}).has_value();
    });
}

} // namespace rondo
