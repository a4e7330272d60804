#include "document/rescue.h"

#include "base/tr.h"
#include "library/projects/working_copy.h"

#include <QDir>

namespace rondo {
namespace {

bool tryWritingAgain(ProjectWriter& writer, const MatchPtr& match) {
    try {
        writer.writeAgain(match);
        return true;
    } catch (const Error&) { // such as for a folder that is gone too
        return false;
    }
}

QString whereIs(const QString& path) {
    return isUnnamedProject(path) ? Tr::tr("your library") : QDir::toNativeSeparators(path);
}

} // namespace

Rescue rescueMatch(std::unique_ptr<ProjectWriter>& writer, OutsideChange cause, const MatchPtr& match) {
    const QString path = writer->path();
    const QString name = QFileInfo(path).fileName();
    if (cause == OutsideChange::Removed && tryWritingAgain(*writer, match))
        return {cause, path,
                Tr::tr("%1 was deleted or moved by another program, so Rondo has written it again.").arg(name)};

    if (cause == OutsideChange::LockedByOther) {
        const bool holdsEdits = writer->hasSaved() || match != writer->stored();
        writer = storeWorkingCopy(path, match, holdsEdits, writer->isFileUntouched()).makeWriter();
        return {cause, path,
                Tr::tr("%1 was taken over by another Rondo window %2. You go on in a copy that has all your edits.")
                    .arg(name, lockHolderOf(path))};
    }

    StoredMatch kept = storeBeside(path, Tr::tr("my version"), match, {});
    kept.markAsEdited();
    writer = kept.makeWriter();
    const QString message =
        QFile::exists(path)
            ? Tr::tr("Another program has put a different file in the place of %1, and that is left as it is. Your "
                     "version, with all your edits, goes on in %2.")
            : Tr::tr("%1 is gone, and cannot be written again where it was. Your version, with all your edits, goes on "
                     "in %2.");
    return {cause, path, message.arg(name, whereIs(kept.path))};
}

} // namespace rondo
