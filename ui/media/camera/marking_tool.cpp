#include "ui/media/camera/marking_tool.h"

#include "base/format.h"
#include "document/jobs.h"
#include "media/camera/camera_view.h"
#include "render/palette.h"
#include "ui/common/widgets.h"
#include "ui/media/camera/landmark_picker.h"
#include "ui/media/camera/picture_marks.h"
#include "ui/media/video/video_view.h"

#include <QLineF>
#include <QPainter>

namespace rondo {

MarkingTool::MarkingTool(Jobs& jobs, MatchPtr match, std::optional<Moment> moment, std::vector<PitchMark> marks)
    : jobs_(jobs), match_(std::move(match)), moment_(moment), picker_(new LandmarkPicker(match_, moment)),
      advice_(makeParagraph({}, TextRole::Body)),
      takeBack_(
          makeButton(tr("Take back"), tr("Remove the last mark. A right click on any mark removes that."), "undo")),
      marks_(std::move(marks)) {
    QPushButton* swap =
        makeButton(tr("Other side"),
                   tr("The camera stands on the other side, so the teams attack the other way in the picture"), "flip");
    for (QPushButton* button : {takeBack_, swap})
        button->setAutoDefault(false);
    advice_->setAlignment(Qt::AlignTop);
    advice_->setAccessibleName(tr("Advice"));
    setLayout(makeColumn({picker_, makeRow({takeBack_, swap}), advice_, Spring()}));
    setFixedWidth(picker_->width());
    connect(picker_, &LandmarkPicker::picked, this, &MarkingTool::pickLandmark);
    connect(takeBack_, &QPushButton::clicked, this, &MarkingTool::takeBack);
    connect(swap, &QPushButton::clicked, this, &MarkingTool::swapEnds);
    refresh();
}

void MarkingTool::setPicture(const QImage& picture) {
    picture_ = picture;
    refit();
}

std::optional<CameraPose> MarkingTool::pose() const {
    return fit_ && !isFitting_ ? std::optional(fit_->pose) : std::nullopt;
}

bool MarkingTool::isWrong(std::size_t mark) const {
    return fit_ && !isFitting_ && std::ranges::binary_search(fit_->wrongMarks, mark);
}

void MarkingTool::pickLandmark(Point place) {
    openPlace_ = place;
    completeMark();
}

void MarkingTool::click(QPointF point, Qt::MouseButton button, const VideoView& view) {
    constexpr double namingReach = 15; // pixels
    if (button == Qt::RightButton) {
        if (grabs(point, view)) {
            marks_.erase(marks_.begin() + std::ptrdiff_t(grabbed_));
            refit();
        }
        return;
    }
    openSeen_ = toPictureUnits(point, view.pictureRect());
    // Once the lines are drawn, a click beside one of their landmarks, and no other, needs no naming.
    if (fit_ && !openPlace_.known()) {
        const CameraView placed(fit_->pose, match_->pitch, view.pictureRect());
        std::vector<Landmark> near = landmarksOf(match_->pitch);
        std::erase_if(
            near, [&](const Landmark& one) { return !(QLineF(placed.map(one.place), point).length() < namingReach); });
        if (near.size() == 1)
            openPlace_ = near.front().place;
    }
    completeMark();
}

void MarkingTool::completeMark() {
    if (!openSeen_ || !openPlace_.known())
        return refresh();
    const PitchMark mark{*std::exchange(openSeen_, std::nullopt), std::exchange(openPlace_, {})};
    const auto earlier = std::ranges::find(marks_, mark.place, &PitchMark::place);
    (earlier == marks_.end() ? marks_.emplace_back() : *earlier) = mark;
    refit();
}

bool MarkingTool::grabs(QPointF point, const VideoView& view) {
    constexpr double reach = 7; // pixels
    const auto isNear = [&](const PitchMark& mark) {
        return QLineF(fromPictureUnits(mark.seen, view.pictureRect()), point).length() < reach;
    };
    grabbed_ = std::size_t(std::ranges::find_if(marks_, isNear) - marks_.begin());
    return grabbed_ < marks_.size() && !openPlace_.known();
}

void MarkingTool::drag(QPointF point, const VideoView& view) {
    if (grabbed_ < marks_.size())
        marks_[grabbed_].seen = toPictureUnits(point, view.pictureRect());
    refit();
}

void MarkingTool::takeBack() {
    if (!openSeen_ && !openPlace_.known() && !marks_.empty())
        marks_.pop_back();
    openSeen_.reset();
    openPlace_ = {};
    refit();
}

/// The marks keep their places on the small pitch as it is drawn, while the teams turn under them.
void MarkingTool::swapEnds() {
    picker_->setFlipped(!picker_->flipped());
    openPlace_ = openPlace_ * -1;
    for (PitchMark& mark : marks_)
        mark.place = mark.place * -1;
    refit();
}

void MarkingTool::refit() {
    const QLatin1String key("fit marks");
    const auto settle = [this](std::optional<CalibrationFit> fit, const QString& failure) {
        // A fit that was cancelled for want of marks has nothing to say.
        fit_ = marks_.size() < fewestMarks ? std::nullopt : std::move(fit);
        failure_ = failure;
        isFitting_ = false;
        refresh();
    };
    isFitting_ = true;
    if (marks_.size() < fewestMarks) {
        jobs_.cancel(key);
        return settle(std::nullopt, {});
    }
    jobs_.run(
        {.key = key, .stopped = [settle](const QString& message) { settle(std::nullopt, message); }}, this,
        [marks = marks_, pitch = match_->pitch, picture = picture_](const Progress&) {
            return calibrate(marks, pitch, picture);
        },
        [settle](const CalibrationFit& fit) { settle(fit, {}); });
    refresh();
}

QString MarkingTool::advice() const {
    if (openPlace_.known())
        return tr("%1: now click it in the picture.").arg(picker_->nameAt(openPlace_));
    if (openSeen_)
        return tr("Now click the same place on the small pitch.");
    if (!failure_.isEmpty())
        return failure_;
    if (!fit_)
        return tr("Click a dot on the small pitch, and then the same place in the picture. Choose places that lie far "
                  "apart, and scroll to zoom in.") +
               "\n\n" + tr("Marks: %1 of at least %2.").arg(marks_.size()).arg(fewestMarks);
    QStringList paragraphs;
    for (std::size_t mark = 0; mark < marks_.size(); ++mark)
        if (isWrong(mark))
            paragraphs << tr("Mark %1 (%2) does not fit the others, and is left out. Drag it to its place, or remove "
                             "it with a right click.")
                              .arg(mark + 1)
                              .arg(picker_->nameAt(marks_[mark].place));
    paragraphs << tr("The yellow lines should lie on the real ones. Where they do not, add a mark; more marks also "
                     "correct a wide lens.");
    if (marks_.size() > fewestMarks + 1)
        paragraphs << tr("The marks agree to within about %1.").arg(formatMetres(std::max(fit_->markError, 0.1), 1));
    if (moment_ && match_->tracks(moment_->period))
        paragraphs << tr("The rings should stand under the players. If they are at the wrong end, press Other side.");
    return paragraphs.join("\n\n");
}

void MarkingTool::refresh() {
    std::vector<LandmarkPicker::Marked> marked;
    for (std::size_t mark = 0; mark < marks_.size(); ++mark)
        marked.push_back({marks_[mark].place, isWrong(mark)});
    picker_->setMarked(std::move(marked), openPlace_);
    advice_->setText(advice());
    takeBack_->setEnabled(!marks_.empty() || openSeen_ || openPlace_.known());
    emit changed();
}

void MarkingTool::paintOver(QPainter& painter, const VideoView& view) {
    const Palette& colours = Palette::dark();
    if (fit_) {
        const CameraView placed(fit_->pose, match_->pitch, view.pictureRect());
        paintPlacedLines(painter, placed);
        const TeamColours teams = teamColours(*match_, colours);
        if (const PeriodTracks* tracks = moment_ ? match_->tracks(moment_->period) : nullptr)
            for (const PlayerTrack& track : tracks->players)
                paintGrassRing(painter, placed, tracks->placeAt(track, moment_->time), 0.8,
                               QPen(teams.of(track.key.team), 1.5));
    }
    for (std::size_t mark = 0; mark < marks_.size(); ++mark) {
        const QPointF point = fromPictureUnits(marks_[mark].seen, view.pictureRect());
        paintCrosshair(painter, point, isWrong(mark) ? colours.bad : QColor(Qt::white));
        paintTag(painter, point, isWrong(mark) ? tr("%1: wrong").arg(mark + 1) : QString::number(mark + 1));
    }
    if (openSeen_)
        paintCrosshair(painter, fromPictureUnits(*openSeen_, view.pictureRect()), colours.warning);
}

} // namespace rondo
