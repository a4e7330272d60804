#include "ui/media/playlists/clip_editor.h"

#include "ui/common/widgets.h"
#include "ui/media/video/video_controller.h"

#include <QComboBox>
#include <QLineEdit>

namespace rondo {

ClipEditor::ClipEditor(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), title_(described(new QLineEdit, tr("Clip title"))),
      note_(described(new QLineEdit, tr("Clip note"), tr("Shown under the title"))), start_(makeLabel()),
      finish_(makeLabel()), camera_(described(new QComboBox, tr("Camera"), tr("The camera that this clip shows"))),
      freezes_(described(new QComboBox, tr("Frozen frames"), tr("Where this clip stands still and shows drawings"))),
      freezeRow_(new QWidget) {
    title_->setPlaceholderText(tr("Title"));
    note_->setPlaceholderText(tr("Note for the players"));
    freezeRow_->setLayout(makeFreezeRow());
    setLayout(makeColumn(
        {title_, note_, makeTrimRow(End::Start, start_), makeTrimRow(End::Finish, finish_), camera_, freezeRow_}));
    layout()->setSpacing(4);

    // Each key is stored at once, and the typing in one field is one undo step.
    const auto editText = [this](QLineEdit* field, QString Clip::*member, const QString& name, MergeKind kind) {
        connect(field, &QLineEdit::textEdited, this, [this, member, name, kind](const QString& text) {
            clip_.*member = text;
            emit edited(name, clip_,
                        {kind, qHashMulti(0, clip_.span.period, qint64(clip_.span.begin), qint64(clip_.span.end))});
        });
    };
    editText(title_, &Clip::title, tr("Title clip"), MergeKind::ClipTitle);
    editText(note_, &Clip::note, tr("Annotate clip"), MergeKind::ClipNote);
    connect(camera_, &QComboBox::activated, this, [this] {
        clip_.angle = camera_->currentData().toInt();
        emit edited(tr("Choose camera"), clip_, {});
    });
}

QLayout* ClipEditor::makeTrimRow(End end, QLabel* time) {
    constexpr Micros trimStep = oneSecond / 2;
    const bool isStart = end == End::Start;
    QToolButton* earlier =
        makeToolButton("remove", isStart ? tr("Start half a second earlier") : tr("End half a second earlier"));
    QToolButton* later =
        makeToolButton("add", isStart ? tr("Start half a second later") : tr("End half a second later"));
    QPushButton* here = isStart ? makeButton(tr("Start here"), tr("Make the frame on screen the clip's first"))
                                : makeButton(tr("End here"), tr("Make the frame on screen the clip's last"));
    here->setMinimumWidth(92);
    const auto present = [this, isStart] {
        return Moment{clip_.span.period, isStart ? clip_.span.begin : clip_.span.end};
    };
    connect(earlier, &QToolButton::clicked, this, [=, this] { trim(end, present() - trimStep); });
    connect(later, &QToolButton::clicked, this, [=, this] { trim(end, present() + trimStep); });
    connect(here, &QPushButton::clicked, this, [=, this] { trim(end, frameOnScreen(workspace_, isStart ? 0 : 1)); });
    return makeRow({time, Spring(), earlier, later, here});
}

QLayout* ClipEditor::makeFreezeRow() {
    QToolButton* edit = makeToolButton("edit", tr("Change these drawings"));
    QToolButton* remove = makeToolButton("delete", tr("Remove this frozen frame and its drawings"));
    freezes_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    freezes_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(edit, &QToolButton::clicked, this,
            [this] { emit drawRequested(clip_.freezes.at(freezes_->currentIndex()).time); });
    connect(remove, &QToolButton::clicked, this, [this] {
        clip_.freezes.erase(clip_.freezes.begin() + freezes_->currentIndex());
        emit edited(tr("Remove drawings"), clip_, {});
    });
    return makeRow({freezes_, edit, remove});
}

void ClipEditor::trim(End end, Moment to) {
    Stretch span = clip_.span;
    (end == End::Start ? span.begin : span.end) = to.time;
    span = withinPeriod(workspace_.match(), span);
    if (to.period != span.period || span.duration() < shortestClip)
        return emit workspace_.noticed(tr("A clip must end after its start, and in the same period."));
    clip_.span = span;
    emit edited(tr("Trim clip"), clip_, {});
    workspace_.playhead().pause();
    workspace_.playhead().seek(clip_.at(end == End::Start ? 0 : clip_.lastShown()).moment);
}

void ClipEditor::setClip(const Clip& clip) {
    const Match& match = workspace_.match();
    clip_ = clip;
    for (const auto& [field, text] : {std::pair(title_, clip.title), std::pair(note_, clip.note)}) {
        if (field->text() != text) {
            field->setText(text);
            field->setCursorPosition(0);
        }
    }
    start_->setText(tr("From %1").arg(match.formatMoment(clip.span.start())));
    finish_->setText(tr("To %1").arg(match.formatMoment(clip.span.start() + clip.span.duration())));
    camera_->clear();
    for (const int angle : VideoController::of(workspace_).angles())
        camera_->addItem(tr("Camera %1").arg(angle + 1), angle);
    camera_->setCurrentIndex(std::max(0, camera_->findData(clip.angle)));
    camera_->setVisible(camera_->count() > 1);
    freezes_->clear();
    for (const Freeze& freeze : clip.freezes)
        freezes_->addItem(tr("%n drawing(s) at %1", nullptr, int(freeze.drawings.size()))
                              .arg(match.formatMoment({clip.span.period, freeze.time})));
    freezeRow_->setVisible(!clip.freezes.empty());
}

Moment frameOnScreen(Workspace& workspace, int later) {
    const Moment now = workspace.playhead().moment();
    return VideoController::of(workspace).step(now, later).value_or(now + later * oneSecond / 25);
}

} // namespace rondo
