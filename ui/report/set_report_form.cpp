#include "ui/report/set_report_form.h"

#include "base/error.h"
#include "document/chosen_matches.h"
#include "document/workspace.h"
#include "ui/common/widgets.h"

#include <QComboBox>
#include <QJsonObject>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSettings>

namespace rondo {
namespace {

constexpr const char* setCreditSetting = "report/set_credit";
constexpr const char* setNotesKey = "report_notes";

} // namespace

SetReportForm::SetReportForm(Workspace& workspace)
    : workspace_(workspace), kind_(described(new QComboBox, tr("Kind of report"),
                                             tr("How a team plays, to prepare for it; or how its season went"))),
      player_(described(new QComboBox, tr("Player"), tr("The whole team, or one of its players"))),
      play_(makeButton(tr("Play its clips"),
                       tr("The playlist that the report lists: goals, chances, build-up and corners"), "play")),
      credit_(described(new QLineEdit(QSettings().value(setCreditSetting).toString()), tr("Credit for the data"),
                        tr("Printed at the foot of each page, for data whose files do not name their publisher"))),
      notes_(described(new QPlainTextEdit, tr("Coach's notes"),
                       tr("Printed on page one, and kept for this team or player"))) {
    kind_->addItems({tr("Opposition report"), tr("Season report")});
    player_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    player_->setMaxVisibleItems(24);
    credit_->setPlaceholderText(credit_->accessibleName());
    notes_->setPlaceholderText(tr("What should the team know?"));
    notes_->setTabChangesFocus(true);
    setLayout(makeColumn({kind_, player_, play_, credit_, makeLabel(tr("Coach's notes"), TextRole::Heading), notes_}));
    pause_.setSingleShot(true);
    pause_.setInterval(350);

    for (QComboBox* box : {kind_, player_})
        connect(box, &QComboBox::activated, this, &SetReportForm::followSubject);
    connect(&workspace.matches(), &ChosenMatches::choiceChanged, this, &SetReportForm::listPlayers);
    connect(&workspace.matches(), &ChosenMatches::indexChanged, this, &SetReportForm::listPlayers);
    connect(play_, &QPushButton::clicked, this, [this] { emit workspace_.clipsRequested(playlist_); });
    connect(credit_, &QLineEdit::editingFinished, this, [this] {
        QSettings().setValue(setCreditSetting, credit_->text());
        emit changed();
    });
    connect(notes_, &QPlainTextEdit::textChanged, &pause_, qOverload<>(&QTimer::start));
    connect(&pause_, &QTimer::timeout, this, [this] {
        storeNotes();
        emit changed();
    });
    listPlayers();
    setPlaylist({});
}

SetReportForm::~SetReportForm() {
    if (pause_.isActive())
        storeNotes();
}

SetReportKind SetReportForm::kind() const {
    return SetReportKind(kind_->currentIndex());
}

MatchSet SetReportForm::set() const {
    SetChoice choice = workspace_.matches().choice().value_or(SetChoice());
    choice.whose = Whose::Own;
    choice.players = choice.receivers = {};
    if (kind() == SetReportKind::Season && player_->currentIndex() > 0)
        choice.players = {player_->currentData().toString()};
    return chooseMatches(workspace_.matches().index(), choice);
}

QString SetReportForm::notes() const {
    return notes_->toPlainText();
}

QString SetReportForm::credit() const {
    return credit_->text();
}

void SetReportForm::setPlaylist(Playlist playlist) {
    playlist_ = std::move(playlist);
    play_->setEnabled(!playlist_.clips.empty());
}

void SetReportForm::listPlayers() {
    const QString team = workspace_.matches().choice().value_or(SetChoice()).team;
    const QVariant chosen = player_->currentData();
    const IndexPtr index = workspace_.matches().index();
    player_->clear();
    player_->addItem(tr("The whole team"));
    for (const IndexedPlayer& player : index->players())
        if (player.teams.contains(team))
            player_->addItem(player.name, player.key);
    player_->setCurrentIndex(std::max(0, player_->findData(chosen)));
    followSubject();
}

void SetReportForm::followSubject() {
    const bool isSeason = kind() == SetReportKind::Season;
    player_->setVisible(isSeason);
    play_->setVisible(!isSeason);
    const QString subject = isSeason && player_->currentIndex() > 0
                                ? player_->currentData().toString()
                                : workspace_.matches().choice().value_or(SetChoice()).team;
    notes_->setEnabled(!subject.isEmpty());
    if (const QString key = (isSeason ? "season " : "opposition ") + subject; key != notesKey_) {
        if (pause_.isActive())
            storeNotes();
        notesKey_ = key;
        const QSignalBlocker blocker(notes_);
        notes_->clear();
        try {
            notes_->setPlainText(workspace_.library().club().read(setNotesKey)[key].toString());
        } catch (const Error& error) {
            emit workspace_.failed(error.message());
        }
    }
    emit changed();
}

void SetReportForm::storeNotes() {
    pause_.stop();
    try {
        workspace_.library().club().update(setNotesKey, [this](QJsonValue& stored) {
            QJsonObject all = stored.toObject();
            all[notesKey_] = notes();
            stored = all;
        });
    } catch (const Error& error) {
        emit workspace_.failed(error.message());
    }
}

} // namespace rondo
