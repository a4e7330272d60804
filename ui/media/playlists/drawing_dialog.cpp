#include "ui/media/playlists/drawing_dialog.h"

#include "base/format.h"
#include "media/clips/follow_players.h"
#include "ui/common/widgets.h"
#include "ui/media/playlists/drawing_canvas.h"
#include "ui/media/playlists/drawing_tools.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QMessageBox>
#include <QScreen>
#include <QSlider>

namespace rondo {
namespace {

constexpr Micros laterStep = oneSecond / 25;
const QString followingJob = QStringLiteral("follow players");

QDoubleSpinBox* makeSecondsBox(const QString& name, const QString& toolTip, Micros value) {
    auto* box = described(new QDoubleSpinBox, name, toolTip);
    box->setRange(0, 60);
    box->setDecimals(1);
    box->setSuffix(DrawingDialog::tr(" s"));
    box->setValue(toSeconds(value));
    return box;
}

/// How long after the freeze the first player is lost whom a drawing follows in the picture.
std::optional<Micros> firstLoss(const Freeze& freeze) {
    std::optional<Micros> first;
    for (const Drawing& drawing : freeze.drawings)
        for (const Anchor& point : drawing.points)
            if (!point.path.isEmpty() && point.path.back().after < first.value_or(freeze.stay))
                first = point.path.back().after;
    return first;
}

} // namespace

DrawingDialog::DrawingDialog(Workspace& workspace, MatchPtr match, const Clip& clip, Micros time, QWidget* parent)
    : QDialog(parent), workspace_(workspace), match_(std::move(match)), clip_(clip),
      original_(clip.freezeAt(time) ? *clip.freezeAt(time) : Freeze{.time = time, .angle = clip.angle}),
      canvas_(described(new DrawingCanvas(workspace), tr("Frozen frame"),
                        tr("Drag to draw; or move with the arrow keys and press Space at each end"))),
      hold_(makeSecondsBox(tr("Hold"), tr("How long the clip stands still at this frame"), original_.hold)),
      stay_(makeSecondsBox(
          tr("Stay"), tr("How long the drawings remain once play goes on. Spotlights and links follow their players"),
          original_.stay)),
      later_(described(new QSlider(Qt::Horizontal), tr("Later frames"),
                       tr("Look through the frames that the drawings stay for"))),
      following_(makeLabel({}, TextRole::Muted)) {
    const Moment moment{clip.span.period, time};
    setWindowTitle(tr("Draw on %1").arg(match_->formatMoment(moment, 2)));
    canvas_->drawOn(clip, original_);
    auto* view = described(new QComboBox, tr("View"), tr("Draw on the video, on the pitch, or on both"));
    view->addItems(clipViewTitles());
    connect(view, &QComboBox::currentIndexChanged, this, [this](int index) { canvas_->setView(ClipView(index)); });
    const bool hasVideo = findInVideos(match_->videos, moment).has_value();
    view->setCurrentIndex(int(hasVideo ? viewShowing(clip, {moment, &original_}, ClipView::Video) : ClipView::Pitch));
    view->setEnabled(hasVideo);

    QPushButton* cancel = makeButton(tr("Cancel"), tr("Leave the clip as it was"));
    QPushButton* keep = makePrimaryButton(tr("Keep"), tr("Freeze the clip here, with these drawings"));
    keep->setDefault(true);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(keep, &QPushButton::clicked, this, &QDialog::accept);
    setLayout(makeColumn({new DrawingTools(*canvas_, false), canvas_, makeLaterRow(),
                          makeRow({view, makeLabel(tr("Hold for")), hold_, makeLabel(tr("then stay for")), stay_,
                                   Spring(), cancel, keep})}));
    layout()->setContentsMargins(10, 10, 10, 10);
    resize(QSize(1100, 700).boundedTo(screen()->availableSize() * 0.9));
    canvas_->setFocus();
}

QLayout* DrawingDialog::makeLaterRow() {
    stay_->setMaximum(std::max(toSeconds(original_.stay), std::ceil(toSeconds(clip_.span.end - original_.time))));
    later_->setMaximum(int(original_.stay / laterStep));
    later_->setMinimumWidth(240);
    following_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(later_, &QSlider::valueChanged, this, [this](int steps) { canvas_->showLater(steps * laterStep); });
    connect(stay_, &QDoubleSpinBox::valueChanged, this, &DrawingDialog::setStay);
    connect(canvas_, &DrawingCanvas::drawingsChanged, this, &DrawingDialog::follow);
    QHBoxLayout* row = makeRow({later_, following_});
    row->setStretchFactor(later_, 2);
    row->setStretchFactor(following_, 3);
    // Only a widget that has a parent may be shown.
    QTimer::singleShot(0, this, [this] { showFollowing(); });
    return row;
}

void DrawingDialog::setStay() {
    canvas_->finish();
    Freeze freeze = canvas_->freeze();
    freeze.stay = fromSeconds(stay_->value());
    canvas_->drawOn(clip_, freeze);
    later_->setMaximum(int(freeze.stay / laterStep));
    follow();
}

void DrawingDialog::follow() {
    isFollowing_ = !canvas_->isDrawing() && hasPlayersToFollow(canvas_->freeze());
    isAccepting_ = false;
    showFollowing();
    if (!isFollowing_)
        return workspace_.jobs().cancel(followingJob);
    const auto stopped = [this](const QString& message) {
        isFollowing_ = isAccepting_ = false;
        showFollowing(message);
    };
    workspace_.jobs().run(
        {.title = tr("Following the players"), .key = followingJob, .stopped = stopped}, this,
        [match = match_, period = clip_.span.period, freeze = canvas_->freeze()](const Progress& progress) {
            return followPlayers(*match, period, freeze, progress);
        },
        [this](const Freeze& followed) {
            isFollowing_ = false;
            canvas_->drawOn(clip_, followed);
            showFollowing();
            if (isAccepting_)
                accept();
        });
}

void DrawingDialog::showFollowing(const QString& failure) {
    const Freeze& freeze = canvas_->freeze();
    const std::optional<Micros> loss = firstLoss(freeze);
    later_->setVisible(freeze.stay > 0);
    following_->setVisible(freeze.stay > 0);
    if (!failure.isEmpty() || !hasPlayersToFollow(freeze))
        following_->setText(failure);
    else if (isFollowing_)
        following_->setText(tr("Following the players…"));
    else if (loss)
        following_->setText(tr("A player is lost after %1. Slide on from there, and drag the red handle to them.")
                                .arg(formatSeconds(toSeconds(*loss), 1)));
    else
        following_->setText(tr("Slide to check. Where a handle has left its player, drag it back."));
}

Freeze DrawingDialog::freeze() const {
    constexpr Micros shortestHold = oneSecond / 2;
    Freeze freeze = canvas_->freeze();
    // Drawings that neither hold nor stay would never be seen.
    freeze.hold = std::max(fromSeconds(hold_->value()), freeze.stay > 0 ? 0 : shortestHold);
    return freeze;
}

void DrawingDialog::accept() {
    canvas_->finish();
    isAccepting_ = isFollowing_;
    if (!isFollowing_)
        QDialog::accept();
}

void DrawingDialog::reject() {
    isAccepting_ = false;
    if (canvas_->freeze().drawings == original_.drawings ||
        QMessageBox::question(this, windowTitle(), tr("Discard these drawings?"),
                              QMessageBox::Discard | QMessageBox::Cancel) == QMessageBox::Discard)
        QDialog::reject();
}

} // namespace rondo
