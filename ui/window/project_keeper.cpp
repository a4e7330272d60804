#include "ui/window/project_keeper.h"

#include "library/projects/damaged_work.h"
#include "library/projects/working_copy.h"
#include "ui/common/file_dialogs.h"

#include <QDir>
#include <QMessageBox>
#include <QScopedValueRollback>

namespace rondo {
namespace {

const QString saveJob = "save";

} // namespace

ProjectKeeper::ProjectKeeper(Workspace& workspace, QWidget* window)
    : QObject(window), workspace_(workspace), window_(window) {
    connect(&workspace, &Workspace::matchReplaced, this, [this] { listed_ = {}; });
    workspace.onChange(allParts, this, &ProjectKeeper::listInLibrary);
    connect(&workspace.document(), &Document::rescued, this, &ProjectKeeper::tellOfRescue);
}

void ProjectKeeper::saveAs() {
    Document& document = workspace_.document();
    const QString path = askSavePath(window_, tr("Save the project as"), workspace_.match().displayTitle() + ".rondo",
                                     tr("Rondo projects (*.rondo)"));
    if (path.isEmpty())
        return;
    const auto isOwnFile = [&] { return QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(document.path()); };
    // This gives the name up where another program has put its file there, which the user has now agreed to replace.
    if (QFileInfo(path).absoluteFilePath() == document.path() || isOwnFile())
        document.save();
    if (isOwnFile())
        return;
    const auto work = [path, match = document.stated()](const Progress& progress) {
        return storeAs(path, match, progress);
    };
    workspace_.jobs().run({.title = tr("Saving"), .key = saveJob}, this, work, [this](const StoredMatch& stored) {
        if (moveTo(stored))
            emit workspace_.offered(
                tr("Saved as %1. Every further edit goes there at once.").arg(QDir::toNativeSeparators(stored.path)),
                {}, true);
    });
}

bool ProjectKeeper::moveTo(const StoredMatch& stored) {
    Document& document = workspace_.document();
    const QString previous = document.path();
    document.setWriter(stored.makeWriter());
    listInLibrary();
    if (!document.saveError().isEmpty() || document.path() != stored.path)
        return false;
    if (isUnnamedProject(previous) && previous != stored.path && QFile::remove(previous))
        workspace_.library().remove({previous});
    return true;
}

bool ProjectKeeper::mayClose() {
    Document& document = workspace_.document();
    {
        const QScopedValueRollback closing(isClosing_, true);
        document.save();
    }
    const bool isUnedited = !workspace_.hasMatch() || document.undoStack().index() == 0;
    if (document.saveError().isEmpty() && (!document.path().isEmpty() || isUnedited))
        return true;
    const auto answer =
        QMessageBox::warning(window_, tr("Edits are not saved"),
                             tr("Your latest edits could not be written to disk. Save the project somewhere else?"),
                             QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    if (answer == QMessageBox::Save)
        saveAs();
    return answer == QMessageBox::Discard;
}

void ProjectKeeper::explain(const StoredMatch& stored) {
    if (stored.match && isUneditedCopy(stored.path))
        workspace_.library().add({{stored.match->displayTitle(), {stored.original}}});
    if (stored.mayTakeOver) {
        emit workspace_.offered(stored.problem,
                                {{tr("Take over"), [this, original = stored.original] { takeOver(original); }}});
    } else if (!stored.problem.isEmpty()) {
        emit workspace_.failed(stored.problem);
    } else if (!stored.editedCopy.isEmpty()) {
        emit workspace_.offered(
            tr("You edited a copy of this project while it was in use or read-only. Those edits are not in here."),
            {{tr("Open the copy"), [this, copy = stored.editedCopy] { emit workspace_.openRequested({copy}); }}});
    }
}

void ProjectKeeper::takeOver(const QString& original) {
    if (!mayClose())
        return;
    const QString copy = workspace_.document().path();
    const auto work = [original, copy, match = workspace_.document().stated()](const Progress& progress) {
        return takeOverProject(original, copy, match, progress);
    };
    workspace_.jobs().run({.title = tr("Taking over"), .key = saveJob}, this, work,
                          [this, copy](const TakeOver& taken) {
                              if (taken.holdsCopy && !moveTo(taken.stored))
                                  return;
                              if (!taken.holdsCopy) {
                                  emit projectReady(taken.stored);
                                  // The copy stays where it was edited while the project was being read.
                                  if (!isUneditedCopy(copy))
                                      return explain({.editedCopy = copy});
                                  QFile::remove(copy);
                              }
                              QString message = tr("You have taken over %1. Every further edit goes there at once.")
                                                    .arg(QFileInfo(taken.stored.path).fileName());
                              if (!taken.setAside.isEmpty())
                                  message += ' ' + tr("It now holds your version. What it held before is kept as %1.")
                                                       .arg(QDir::toNativeSeparators(taken.setAside));
                              emit workspace_.offered(message, {}, taken.setAside.isEmpty());
                          });
}

void ProjectKeeper::offerRecovery(const QString& damagedProject, bool isEarlierWork) {
    const QString message =
        isEarlierWork ? tr("Your earlier work on this match is in %1, which is damaged and was left as it is.")
                      : tr("%1 is damaged and was left as it is.");
    emit workspace_.offered(message.arg(QFileInfo(damagedProject).fileName()),
                            {{tr("Recover as a new file"), [this, damagedProject] { recover(damagedProject); }}});
}

void ProjectKeeper::recover(const QString& damagedProject) {
    if (!mayClose())
        return;
    workspace_.jobs().run(
        {.title = tr("Recovering"), .key = saveJob}, this,
        [damagedProject](const Progress& progress) { return recoverProject(damagedProject, progress); },
        [this](const Recovered& recovered) {
            emit projectReady(recovered.stored);
            const QString& path = recovered.stored.path;
            QStringList lines{isUnnamedProject(path) ? tr("Recovered into your library.")
                                                     : tr("Recovered as %1.").arg(QDir::toNativeSeparators(path))};
            lines += recovered.losses.isEmpty() ? QStringList(tr("Nothing was found to be lost.")) : recovered.losses;
            emit workspace_.offered(lines.join('\n'), {});
        });
}

void ProjectKeeper::tellOfRescue(const Rescue& rescue) {
    listInLibrary();
    if (isClosing_) {
        // The message bar is about to go. A box without a parent outlasts the window, and holds nothing up.
        auto* box = new QMessageBox(QMessageBox::Information, tr("Your work is kept"), rescue.message, QMessageBox::Ok);
        box->setTextFormat(Qt::PlainText);
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->setModal(false);
        connect(this, &QObject::destroyed, box, [box] { delete box; });
        return box->show();
    }
    std::vector<Offer> offers;
    if (rescue.cause == OutsideChange::LockedByOther) {
        offers.push_back({tr("Take it back"), [this, path = rescue.formerPath] { takeOver(path); }});
    } else if (rescue.formerPath != workspace_.document().path() && QFile::exists(rescue.formerPath)) {
        offers.push_back({tr("Open the other version"),
                          [this, path = rescue.formerPath] { emit workspace_.openRequested({path}); }});
    }
    emit workspace_.offered(rescue.message, offers);
}

void ProjectKeeper::listInLibrary() {
    const QString path = workspace_.document().path();
    const LibraryEntry entry{workspace_.match().displayTitle(), {path}};
    if (path.isEmpty() || entry == listed_ || isUneditedCopy(path))
        return;
    listed_ = entry;
    workspace_.library().add({entry});
}

} // namespace rondo
