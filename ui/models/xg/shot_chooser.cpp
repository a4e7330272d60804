#include "ui/models/xg/shot_chooser.h"

#include "analysis/xg/xg_training.h"
#include "document/library_season.h"
#include "match/unreviewed.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/widgets.h"

#include <QComboBox>
#include <QPushButton>

namespace rondo {
namespace {

QStringList chosenNames(const QComboBox& box) {
    return box.currentIndex() > 0 ? QStringList(box.currentText()) : QStringList();
}

} // namespace

ShotChooser::ShotChooser(Workspace& workspace)
    : workspace_(workspace),
      competition_(described(new QComboBox, tr("Competition"), tr("Needs the match lists beside the events"))),
      gender_(described(new QComboBox, tr("Gender"), tr("Needs the match lists beside the events"))),
      summary_(makeParagraph()), faults_(makeParagraph({}, TextRole::Warning)) {
    QPushButton* files =
        makeButton(tr("Files…"), tr("StatsBomb events, match lists and archives of them, or projects"));
    QPushButton* folder = makeButton(tr("Folder…"), tr("Every match in a folder and below it"));
    QPushButton* library = makeButton(tr("Library"), tr("Every match in the library"));
    connect(files, &QPushButton::clicked, this, [this] { read(askOpenPaths(this, tr("Choose shots"))); });
    connect(folder, &QPushButton::clicked, this, [this] {
        if (const QString path = askFolder(this, tr("Choose a folder of matches")); !path.isEmpty())
            read({path});
    });
    connect(library, &QPushButton::clicked, this, [this] {
        start([source = librarySeason(workspace_)](const Progress& progress) { return seasonShots(source, progress); });
    });
    competition_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    gender_->addItem(tr("Men and women"), "");
    gender_->addItem(tr("Men"), "male");
    gender_->addItem(tr("Women"), "female");
    for (QComboBox* box : {competition_, gender_})
        connect(box, &QComboBox::activated, this, &ShotChooser::count);
    setLayout(makeColumn({makeRow({files, folder, library}), makeRow({competition_, gender_}), summary_, faults_}));
    take(std::make_shared<const ShotCollection>());
}

void ShotChooser::read(const QStringList& paths) {
    if (!paths.isEmpty())
        start([paths](const Progress& progress) { return readShots(paths, {}, progress); });
}

void ShotChooser::start(const std::function<ShotCollection(const Progress&)>& work) {
    const auto stopped = [this](const QString& message) {
        count();
        if (!message.isEmpty())
            emit workspace_.failed(message);
    };
    summary_->setText(tr("Reading…"));
    workspace_.jobs().run(
        {tr("Reading shots"), "xg/read", true, stopped}, this,
        [work](const Progress& progress) { return std::make_shared<const ShotCollection>(work(progress)); },
        [this](std::shared_ptr<const ShotCollection> collection) { take(std::move(collection)); });
}

void ShotChooser::take(std::shared_ptr<const ShotCollection> collection) {
    // Freeing thousands of matches would stall the window.
    if (collection_ && !collection_->matches.empty())
        workspace_.jobs().start(
            {.outlivesMatch = true}, this, [old = std::move(collection_)](const Progress&) mutable { old.reset(); },
            [] {});
    collection_ = std::move(collection);
    std::set<QString> competitions;
    for (const MatchShots& match : collection_->matches)
        if (!match.match.competition.isEmpty())
            competitions.insert(match.match.competition);
    competition_->clear();
    competition_->addItem(tr("All competitions"));
    competition_->addItems({competitions.begin(), competitions.end()});
    competition_->setEnabled(!competitions.empty());
    gender_->setCurrentIndex(0);
    gender_->setEnabled(
        std::ranges::any_of(collection_->matches, [](const MatchShots& match) { return !match.gender.isEmpty(); }));
    const QStringList& failures = collection_->failures;
    faults_->setVisible(!failures.isEmpty());
    faults_->setText(
        tr("Files that could not be read: %1. The first: %2").arg(failures.size()).arg(failures.value(0).right(140)));
    faults_->setToolTip(plainToolTip(failures.mid(0, 20).join('\n')));
    count();
}

void ShotChooser::count() {
    std::size_t matches = 0;
    std::size_t goals = 0;
    std::size_t unreviewed = 0;
    chosenShots_ = 0;
    const QStringList competitions = chosenNames(*competition_);
    const QString gender = gender_->currentData().toString();
    for (const MatchShots& match : collection_->matches) {
        if (!match.isOf(competitions, gender))
            continue;
        ++matches;
        for (const Shot& shot : match.shots) {
            chosenShots_ += isScorable(shot);
            goals += isScorable(shot) && shot.event.isGoal();
            unreviewed += isUnreviewed(shot.event);
        }
    }
    summary_->setText(collection_->matches.empty()
                          ? tr("Choose shots with known outcomes: StatsBomb's, or your own labelled matches.")
                          : tr("Matches: %L1. Shots: %L2. Goals: %L3.").arg(matches).arg(chosenShots_).arg(goals));
    if (unreviewed > 0)
        summary_->setText(summary_->text() + ' ' +
                          tr("Unreviewed detections, which are left out: %L1.").arg(unreviewed));
    emit changed();
}

std::function<std::vector<MatchShots>()> ShotChooser::choice() const {
    return [all = collection_, competitions = chosenNames(*competition_), gender = gender_->currentData().toString()] {
        std::vector<MatchShots> chosen;
        std::ranges::copy_if(all->matches, std::back_inserter(chosen),
                             [&](const MatchShots& match) { return match.isOf(competitions, gender); });
        return chosen;
    };
}

} // namespace rondo
