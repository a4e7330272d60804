#include "library/projects/working_copy.h"

#include "base/fingerprint.h"
#include "base/tr.h"
#include "detect/auto_detect.h"

#include <QDir>
#include <QRegularExpression>

namespace rondo {
namespace {

// A copy is named "TITLE TAG copy PLACE-STATE.rondo", after its match and the original's path and content.

QString placeTagOf(const QString& original) {
    const QFileInfo file(original);
    return nameTagOf(file.exists() ? file.canonicalFilePath() : file.absoluteFilePath());
}

QString stateTagOf(const QString& original) {
    return nameTagOf(fingerprintOf(original) + QString::number(QFileInfo(original).lastModified().toMSecsSinceEpoch()));
}

/// Empty for a file that is no copy.
QString stateTagIn(const QString& copy) {
    static const QRegularExpression name(R"( copy [0-9a-f]{12}-([0-9a-f]{12})( \d+)?\.rondo$)");
    return name.match(copy).captured(1);
}

QStringList copiesOf(const QString& original, const QString& id) {
    QStringList copies = unnamedProjectsOf(id);
    const QString mark = " copy " + placeTagOf(original) + '-';
    copies.removeIf([&](const QString& path) { return !path.contains(mark); });
    return copies;
}

StoredMatch storeCopy(const QString& original, const QString& stateTag, const MatchPtr& match,
                      const Progress& progress) {
    return storeNew(unnamedStemOf(*match) + " copy " + placeTagOf(original) + '-' + stateTag, match, progress);
}

void dateBefore(StoredMatch& copy, const QString& source) {
    copy.makeWriter()->setDate(QFileInfo(source).lastModified().addSecs(-2));
    copy.state = FileState::of(copy.path);
}

void deleteUneditedCopies(const QStringList& copies) {
    for (const QString& copy : copies) {
        try {
            if (isUneditedCopy(copy))
                deleteProject(copy);
        } catch (const Error&) { // another window shows it
        }
    }
}

/// `source` is the original, or its edited copy where another window has that too.
StoredMatch makeCopy(const QString& original, const QString& source, const QString& detectorPath,
                     const Progress& progress) {
    const QString stateTag = source == original ? stateTagOf(original) : stateTagIn(source);
    Match read = readProject(source, progress.part(0, 0.3));
    try {
        // The window would detect as an edit, after which the copy would count as work.
        detectIfNeeded(read, detectorPath, progress.part(0.3, 0.6));
    } catch (const Error&) { // the window tries again, and names the cause
    }
    const auto match = std::make_shared<const Match>(std::move(read));
    try {
        StoredMatch copy = storeCopy(original, stateTag, match, progress.part(0.6, 1));
        dateBefore(copy, source);
        copy.isNew = false;
        return copy;
    } catch (const Error& error) {
        return {.match = match,
                .problem = Tr::tr("Your edits cannot be stored until you choose Save as. %1").arg(error.message())};
    }
}

} // namespace

StoredMatch openWorkingCopy(const QString& original, const QString& reason, const OpenStoredOptions& options,
                            const Progress& progress) {
    const QString id = readProject(original, progress.silent(), ProjectPart::Setup).id;
    const QString edited = editedCopyOf(original, id);
    StoredMatch copy;
    if (edited.isEmpty()) {
        deleteUneditedCopies(copiesOf(original, id));
        copy = makeCopy(original, original, options.detectorPath, progress);
    } else if (edited == options.openProject) {
        copy.path = edited;
    } else {
        try {
            copy = openLocked(std::make_shared<ProjectLock>(edited), progress);
        } catch (const ProjectInUse&) {
            copy = makeCopy(original, edited, options.detectorPath, progress);
        }
    }
    if (copy.path.isEmpty())
        return copy;
    copy.original = original;
    copy.problem = edited.isEmpty()
                       ? Tr::tr("%1. You are working on a copy, and the original stays as it is.").arg(reason)
                       : Tr::tr("%1. You are working on the copy that has your earlier edits.").arg(reason);
    if (stateTagIn(copy.path) != stateTagOf(original))
        copy.problem += ' ' + Tr::tr("The original has changed since the copy was made.");
    return copy;
}

StoredMatch storeWorkingCopy(const QString& original, const MatchPtr& match, bool holdsEdits,
                             bool isOriginalUnchanged) {
    StoredMatch copy = storeCopy(original, isOriginalUnchanged ? stateTagOf(original) : nameTagOf({}), match, {});
    // Edits that were saved into the original count too: the other computer may yet sync an older file over them.
    if (holdsEdits)
        copy.markAsEdited();
    else
        dateBefore(copy, original);
    return copy;
}

QString editedCopyOf(const QString& original, const QString& id) {
    const QStringList copies = copiesOf(original, id);
    const auto edited = std::ranges::find_if(copies, wasEdited);
    return edited == copies.end() ? QString() : *edited;
}

bool isUneditedCopy(const QString& path) {
    return !stateTagIn(path).isEmpty() && isUnnamedProject(path) && !wasEdited(path);
}

TakeOver takeOverProject(const QString& original, const QString& copy, const MatchPtr& match,
                         const Progress& progress) {
    const auto lock = std::make_shared<ProjectLock>(original, ProjectLock::IfHeld::TakeOver);
    QFile theirs(original);
    if (theirs.exists() && !wasEdited(copy))
        return {openLocked(lock, progress)};

    TakeOver taken{.holdsCopy = true};
    if (theirs.exists() && stateTagIn(copy) != stateTagOf(original)) {
        taken.setAside = freeProjectPath(stemBeside(original, Tr::tr("before take-over")));
        if (!theirs.copy(taken.setAside))
            throw Error::inFile(taken.setAside, Tr::tr("cannot write: %1").arg(theirs.errorString()));
        if (QFile kept(taken.setAside); kept.open(QIODevice::ReadWrite))
            kept.setFileTime(QDateTime::currentDateTime().addSecs(-2), QFile::FileModificationTime);
    }
    writeProject(*lock, *match, IfExists::Replace, progress);
    taken.stored = {.match = match, .path = original, .lock = lock};
    taken.stored.markAsEdited();
    return taken;
}

} // namespace rondo
