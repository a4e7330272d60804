#include "library/tags/import_tags.h"

#include "base/fingerprint.h"
#include "base/tr.h"
#include "io/read/events/readers.h"

#include <QFileInfo>

namespace rondo {

bool isSportscodeFile(const QString& path) {
    try {
        return QFileInfo(path).isFile() && sportscodeFormat().recognises(InputFile::onDisk(path));
    } catch (const Error&) {
        return false;
    }
}

TagImport::TagImport(const QString& path, Match match) : tagged_(std::move(match)) {
    const SourceFile source{QFileInfo(path).fileName(), fingerprintOf(path)};
    const bool isSameFile = std::ranges::count(tagged_.sources, source.fingerprint, &SourceFile::fingerprint) > 0;
    result_ = addSportscodeTags(InputFile::onDisk(path), tagged_, isSameFile);
    tagged_.events.erase(tagged_.events.begin(), tagged_.events.end() - std::ptrdiff_t(result_.added));
    if (!isSameFile)
        tagged_.sources.push_back(source);
}

void TagImport::addTo(Match& match) const {
    if (tagged_.events.empty())
        return;
    match.codes = tagged_.codes;
    match.sportscode = tagged_.sportscode;
    match.tagClock = tagged_.tagClock;
    match.sources = tagged_.sources;
    match.events.insert(match.events.end(), tagged_.events.begin(), tagged_.events.end());
}

QString TagImport::summary() const {
    QStringList lines{Tr::tr("%n tag(s) imported.", nullptr, int(result_.added))};
    if (result_.repeated > 0)
        lines << Tr::tr("The match had %n of the file's tags already.", nullptr, int(result_.repeated));
    return (lines + (result_.added > 0 ? result_.notes : QStringList())).join('\n');
}

} // namespace rondo
