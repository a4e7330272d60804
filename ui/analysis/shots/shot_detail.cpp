#include "ui/analysis/shots/shot_detail.h"

#include "base/format.h"
#include "match/names.h"
#include "match/player_names.h"
#include "ui/analysis/shots/freeze_frame_view.h"
#include "ui/analysis/shots/waterfall_view.h"
#include "ui/common/widgets.h"
#include "ui/media/video/video_pane.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>

namespace rondo {
namespace {

ShotSituation madeUpShot() {
    return {.place = {39, 4},
            .players = {{{50.5, 0.7}, false, true}, {{43, 1}}, {{41, 7.5}}, {{45, -4}}},
            .bodyPart = "right foot"};
}

} // namespace

ShotDetail::ShotDetail(Workspace& workspace)
    : workspace_(workspace), title_(makeLabel({}, TextRole::Heading)), facts_(makeLabel({}, TextRole::Muted)),
      value_(makeLabel({}, TextRole::Title)), comparison_(makeLabel({}, TextRole::Muted)),
      sentence_(makeParagraph({}, TextRole::Body)), frame_(new FreezeFrameView), waterfall_(new WaterfallView),
      lower_(new QStackedWidget) {
    value_->setObjectName("shotXg");
    sentence_->setObjectName("shotSentence");
    // Two lines always, so that the pitch keeps its size while a player is dragged.
    sentence_->setFixedHeight(2 * sentence_->fontMetrics().lineSpacing() + 4);
    for (QLabel* label : {title_, facts_})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    for (QLabel* label : {value_, comparison_})
        label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    lower_->addWidget(waterfall_);
    lower_->setFixedHeight(waterfall_->height());
    auto* header = new QGridLayout;
    header->setVerticalSpacing(0);
    header->addWidget(title_, 0, 0);
    header->addWidget(value_, 0, 1);
    header->addWidget(facts_, 1, 0);
    header->addWidget(comparison_, 1, 1);
    header->setColumnStretch(0, 1);
    QVBoxLayout* column = makeColumn({header, frame_, makeControls(), sentence_, lower_});
    column->setStretchFactor(frame_, 1);
    setLayout(column);

    connect(frame_, &FreezeFrameView::moved, this, [this] {
        change([&](ShotSituation& situation) {
            // From anywhere but the spot it is no penalty.
            if (situation.isPenalty() && situation.place != original_.place) {
                situation.setPiece = SetPiece::None;
                situation = HiddenFields{.context = true, .players = true}.apply(situation);
            }
        });
    });
}

QLayout* ShotDetail::makeControls() {
    bodyPart_ = described(new QComboBox, tr("Body part"), tr("Try the shot with another body part"));
    bodyPart_->addItem(tr("Right foot"), "right foot");
    bodyPart_->addItem(tr("Left foot"), "left foot");
    bodyPart_->addItem(tr("Head"), "head");
    bodyPart_->addItem(tr("Other"), "other");
    bodyPart_->addItem(tr("Body part unknown"), "");
    connect(bodyPart_, &QComboBox::activated, this, [this] {
        change([&](ShotSituation& situation) {
            situation.bodyPart = bodyPart_->currentData().toString();
            // A volley or an aerial duel does not carry over to another body part.
            const bool asItWas = situation.bodyPart == original_.bodyPart;
            situation.technique = asItWas ? original_.technique : QString();
            situation.aerialWon = asItWas || !original_.aerialWon ? original_.aerialWon : false;
        });
    });
    QToolButton* add = makeToolButton("add", tr("Add a defender, or the goalkeeper where there is none"));
    connect(add, &QToolButton::clicked, this, [this] {
        change([](ShotSituation& situation) {
            const bool keeper = !situation.keeper();
            const Point towardsBall = situation.place - ShotSituation::goal;
            if (situation.place.known() && !situation.isPenalty())
                situation.players.push_back({ShotSituation::goal + towardsBall * (keeper ? 0.12 : 0.7), false, keeper});
        });
    });
    reset_ = makeToolButton("undo", tr("Put everything back as it was"));
    connect(reset_, &QToolButton::clicked, this,
            [this] { change([&](ShotSituation& situation) { situation = original_; }); });
    watch_ = makeButton(tr("Watch"), tr("Play this shot with its build-up"), "play");
    connect(watch_, &QPushButton::clicked, this, &ShotDetail::watch);
    return makeRow({bodyPart_, add, reset_, Spring(), watch_});
}

void ShotDetail::setShot(const ShownShotsPtr& shots, std::optional<ShotIndex> index) {
    const ShotSituation situation = index ? (*shots)[*index].situation : madeUpShot();
    const bool isSame = shots_ && shots_->model == shots->model && situation == original_;
    shots_ = shots;
    index_ = index;
    original_ = situation;
    const MatchShots* match = index ? &shots->matches[index->match] : nullptr;
    if (match) {
        const Event& event = (*shots)[*index].event;
        title_->setText(calledName(match->match, event.playerKey()));
        facts_->setText(QStringList{match->match.teamName(event.team), match->match.formatMoment(event.at, 0),
                                    titleOf(event.outcome)}
                            .join(" · "));
    } else {
        title_->setText(tr("Try a shot"));
        facts_->setText(tr("Drag these figures, or pick a real shot."));
    }
    watch_->setEnabled(match != nullptr);
    if (isSame) // an experiment survives edits elsewhere
        return;
    frame_->setShot(original_, match ? match->match : MatchSetup(), match ? (*shots)[*index].event.team : Team::Home);
    if (!workspace_.playhead().playing())
        showVideo(false);
    rate();
}

void ShotDetail::change(const std::function<void(ShotSituation&)>& edit) {
    if (!shots_)
        return;
    ShotSituation situation = frame_->situation();
    edit(situation);
    frame_->setSituation(situation);
    showVideo(false);
    rate();
}

bool ShotDetail::showsProvidersXg() const {
    return index_ && (*shots_)[*index_].xgIsProviders && frame_->situation() == original_;
}

void ShotDetail::rate() {
    const ShotSituation& situation = frame_->situation();
    const double xg = showsProvidersXg() ? (*shots_)[*index_].xg : shots_->model->predict(situation);
    const bool changed = situation != original_;
    const std::optional<double> provider = index_ ? (*shots_)[*index_].providerXg() : std::nullopt;
    value_->setText(std::isnan(xg) ? tr("No xG") : tr("%1 xG").arg(formatNumber(xg, xg < 0.095 ? 3 : 2)));
    if (situation.players != original_.players && !shots_->model->looksAtPlayers())
        comparison_->setText(tr("This model ignores the other players"));
    else if (changed && index_ && original_.place.known())
        comparison_->setText(tr("As taken: %1").arg(formatXg((*shots_)[*index_].xg)));
    else if (showsProvidersXg())
        comparison_->setText(tr("The provider's xG"));
    else
        comparison_->setText(provider ? tr("Provider: %1").arg(formatXg(*provider)) : QString());
    reset_->setEnabled(changed);
    const int part = bodyPart_->findData(situation.bodyPart);
    bodyPart_->setCurrentIndex(part < 0 ? bodyPart_->count() - 1 : part);
    explain();
}

void ShotDetail::showExplanation(const XgExplanation& explanation, const ShotSituation& situation) {
    if (showsProvidersXg()) {
        sentence_->setText(chanceInWords((*shots_)[*index_].xg) + '.');
        return waterfall_->setExplanation({}, tr("This is the provider's xG, as the data does not place the other "
                                                 "players. Move the ball to see Rondo's own."));
    }
    sentence_->setText(explanation.sentence);
    waterfall_->setExplanation(
        explanation, situation.isPenalty()
                         ? tr("Every penalty has the same xG: the share of penalties that are scored.")
                     : situation.place.known() ? QString()
                                               : tr("This shot has no place. Click on the pitch to try one."));
}

// One job at a time: when it ends, the next starts from wherever the figures then stand.
void ShotDetail::explain() {
    if (std::exchange(explaining_, true))
        return;
    const auto work = [model = shots_->model, situation = frame_->situation()](const Progress&) {
        if (!situation.place.known())
            return std::pair(XgExplanation(), XgSurface());
        return std::pair(explainShot(*model, situation),
                         situation.isPenalty() ? XgSurface() : xgSurface(*model, situation));
    };
    const auto done = [this, model = shots_->model,
                       situation = frame_->situation()](const std::pair<XgExplanation, XgSurface>& result) {
        showExplanation(result.first, situation);
        frame_->setSurface(result.second);
        explaining_ = false;
        if (situation != frame_->situation() || model != shots_->model)
            explain();
    };
    workspace_.jobs().run({.outlivesMatch = true, .stopped = [this](const QString&) { explaining_ = false; }}, this,
                          work, done);
}

void ShotDetail::watch() {
    if (lower_->currentIndex() > 0) {
        workspace_.playhead().pause();
        return showVideo(false);
    }
    const Event& shot = (*shots_)[*index_].event;
    if (index_->match != shots_->openMatch) {
        emit watchRequested(*index_);
    } else if (workspace_.match().videos.empty()) {
        workspace_.watchEvents({&shot});
    } else {
        showVideo(true);
        workspace_.playEvents({&shot});
    }
}

void ShotDetail::showVideo(bool video) {
    if (video && lower_->count() == 1)
        lower_->addWidget(new VideoPane(workspace_));
    lower_->setCurrentIndex(video ? 1 : 0);
    watch_->setText(video ? tr("Close video") : tr("Watch"));
}

} // namespace rondo
