#include "ui/media/playlists/clip_editor.h"

#include "base/format.h"
#include "ui/common/widgets.h"
#include "ui/media/playlists/trim_bar.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QMenu>

namespace rondo {
namespace {

QString timesText(double factor) {
    return formatCompact(factor) + QChar(0xD7);
}

} // namespace

ClipEditor::ClipEditor(QWidget* parent)
    : QWidget(parent), title_(described(new QLineEdit, tr("Clip title"))),
      note_(described(new QLineEdit, tr("Clip note"), tr("Shown under the title"))), trimBar_(new TrimBar),
      times_(makeLabel({}, TextRole::Muted)),
      speed_(described(new QComboBox, tr("Clip speed"), tr("How fast the selected clips are presented and exported"))),
      zoom_(makeButton(tr("Zoom"), tr("Choose the part of the picture that this clip shows"))),
      layers_(makeButton(tr("Layers"), tr("What the selected clips show of the tracking, on the pitch and on a "
                                          "calibrated video"))),
      camera_(described(new QComboBox, tr("Camera"), tr("The camera that the selected clips show"))),
      freezes_(described(new QComboBox, tr("Frozen frames"), tr("Where this clip stands still and shows drawings"))),
      slideLength_(described(new QDoubleSpinBox, tr("Slide length"))), footage_(new QWidget), freezeRow_(new QWidget),
      slideRow_(new QWidget) {
    title_->setPlaceholderText(tr("Title"));
    note_->setPlaceholderText(tr("Note for the players"));
    freezeRow_->setLayout(makeFreezeRow());
    slideRow_->setLayout(makeSlideRow());
    footage_->setLayout(makeColumn({makeTrimRows(), makeLookRow(), freezeRow_}));
    footage_->layout()->setSpacing(4);
    setLayout(makeColumn({title_, note_, footage_, slideRow_}));
    layout()->setSpacing(4);

    // Each key is stored at once, and the typing in one field is one undo step.
    const auto editText = [this](QLineEdit* field, QString Clip::*member, const QString& name, MergeKind kind) {
        connect(field, &QLineEdit::textEdited, this, [this, member, name, kind](const QString& text) {
            emit edited({name, [=](Clip& clip) { clip.*member = text; }, {kind}});
        });
    };
    editText(title_, &Clip::title, tr("Title clip"), MergeKind::ClipTitle);
    editText(note_, &Clip::note, tr("Annotate clip"), MergeKind::ClipNote);
}

QLayout* ClipEditor::makeTrimRows() {
    here_ = {makeButton(tr("Start here"), tr("Make the frame on screen the clip's first")),
             makeButton(tr("End here"), tr("Make the frame on screen the clip's last"))};
    for (QPushButton* button : here_)
        connect(button, &QPushButton::clicked, this, [this, button] { emit trimHereRequested(button == here_[0]); });
    connect(trimBar_, &TrimBar::timeChosen, this, &ClipEditor::timeChosen);
    connect(trimBar_, &TrimBar::trimmed, this,
            [this](Stretch span, bool byKey) { trim(span, {byKey ? MergeKind::ClipTrim : MergeKind::None}); });
    times_->setAlignment(Qt::AlignCenter);
    times_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QHBoxLayout* row = makeRow({here_[0], times_, here_[1]});
    row->setStretchFactor(times_, 1);
    return makeColumn({trimBar_, row});
}

QLayout* ClipEditor::makeLookRow() {
    for (const double speed : {0.25, 0.5, 0.75, 1.0, 1.5, 2.0, 4.0})
        speed_->addItem(timesText(speed), speed);
    connect(speed_, &QComboBox::activated, this, [this] {
        const double speed = speed_->currentData().toDouble();
        emit edited({tr("Change speed"), [speed](Clip& clip) { clip.speed = speed; }, {}, true});
    });
    connect(camera_, &QComboBox::activated, this, [this] {
        const int angle = camera_->currentData().toInt();
        emit edited({tr("Choose camera"), [angle](Clip& clip) { clip.angle = angle; }, {}, true});
    });
    connect(zoom_, &QPushButton::clicked, this, &ClipEditor::zoomRequested);
    layers_->setMenu(new QMenu(layers_));
    for (const Named<Layer>& named : allNamed<Layer>()) {
        QAction* action = layers_->menu()->addAction(titleOf(named.value));
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, layer = named.value](bool isOn) {
            const auto change = [=](Clip& clip) {
                isOn ? void(clip.layers.insert(layer)) : void(clip.layers.erase(layer));
            };
            emit edited({tr("Choose layers"), change, {}, true});
        });
    }
    camera_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    camera_->setMinimumContentsLength(3);
    return makeRow({speed_, zoom_, layers_, camera_});
}

QLayout* ClipEditor::makeFreezeRow() {
    QToolButton* edit = makeToolButton("edit", tr("Change these drawings"));
    QToolButton* remove = makeToolButton("delete", tr("Remove this frozen frame and its drawings"));
    freezes_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    freezes_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(edit, &QToolButton::clicked, this,
            [this] { emit drawRequested(clip_.freezes.at(freezes_->currentIndex()).time); });
    connect(remove, &QToolButton::clicked, this, [this] {
        const Freeze freeze = clip_.freezes.at(freezes_->currentIndex());
        emit edited({tr("Remove drawings"), [freeze](Clip& clip) { clip.freezes.removeOne(freeze); }});
    });
    return makeRow({freezes_, edit, remove});
}

QLayout* ClipEditor::makeSlideRow() {
    slideLength_->setRange(0.5, 60);
    slideLength_->setDecimals(1);
    slideLength_->setSuffix(tr(" s"));
    slideLength_->setKeyboardTracking(false);
    connect(slideLength_, &QDoubleSpinBox::valueChanged, this, [this](double seconds) {
        emit edited({tr("Time slide"), [=](Clip& clip) { clip.slide = fromSeconds(seconds); }, {MergeKind::ClipTrim}});
    });
    return makeRow({makeLabel(tr("Show for")), slideLength_, Spring()});
}

bool ClipEditor::trimTo(Micros time, bool isStart) {
    Stretch span = clip_.span;
    (isStart ? span.begin : span.end) = time;
    span = withinPeriod(*match_, span);
    if (span.duration() >= shortestClip)
        trim(span, {});
    return span.duration() >= shortestClip;
}

void ClipEditor::trim(Stretch span, MergeId merge) {
    const bool movesStart = span.begin != clip_.span.begin;
    emit edited({tr("Trim clip"), [span](Clip& clip) { clip.span = span; }, merge});
    emit timeChosen(span.begin + (movesStart ? 0 : Clip{span}.lastShown()));
}

void ClipEditor::editTitle() {
    title_->setFocus();
    title_->selectAll();
}

void ClipEditor::setClip(const Clip& clip, const CountedPtr& match) {
    clip_ = clip;
    match_ = match;
    for (const auto& [field, text] : {std::pair(title_, clip.title), std::pair(note_, clip.note)}) {
        if (field->text() != text) {
            field->setText(text);
            field->setCursorPosition(0);
        }
    }
    footage_->setVisible(!clip.isSlide());
    footage_->setEnabled(match != nullptr);
    slideRow_->setVisible(clip.isSlide());
    const QSignalBlocker quiet(slideLength_);
    slideLength_->setValue(toSeconds(clip.slide));

    const auto clockAt = [&](Micros time) {
        return formatDuration(match ? match->matchClock({clip.span.period, time}) : time, 1);
    };
    const Period* period = match ? match->findPeriod(clip.span.period) : nullptr;
    trimBar_->setClip(clip, period ? period->span : clip.span);
    times_->setText(match ? formatPair(clockAt(clip.span.begin), clockAt(clip.span.end)) : QString());
    const int chosenFreeze = freezes_->currentIndex();
    freezes_->clear();
    for (const Freeze& freeze : clip.freezes)
        freezes_->addItem(tr("%n drawing(s) at %1", nullptr, int(freeze.drawings.size())).arg(clockAt(freeze.time)));
    freezes_->setCurrentIndex(std::max(0, std::min(chosenFreeze, freezes_->count() - 1)));
    freezeRow_->setVisible(!clip.freezes.empty());
    showLook();
}

void ClipEditor::showLook() {
    speed_->setCurrentIndex(speed_->findData(clip_.speed));
    zoom_->setText(clip_.zoom.factor > 1 ? tr("Zoom %1").arg(timesText(clip_.zoom.factor)) : tr("Zoom"));
    layers_->setVisible(match_ && match_->tracking);
    for (const Named<Layer>& named : allNamed<Layer>())
        layers_->menu()->actions().at(int(named.value))->setChecked(clip_.layers.contains(named.value));
    std::set<int> angles;
    for (const VideoSource& video : match_ ? match_->videos : std::vector<VideoSource>())
        angles.insert(video.angle);
    camera_->clear();
    for (const int angle : angles)
        camera_->addItem(tr("Camera %1").arg(angle + 1), angle);
    camera_->setCurrentIndex(std::max(0, camera_->findData(clip_.angle)));
    camera_->setVisible(camera_->count() > 1);
}

void ClipEditor::setShownTime(std::optional<Micros> time) {
    trimBar_->setShownTime(time);
    for (QPushButton* button : here_)
        button->setEnabled(time.has_value());
}

} // namespace rondo
