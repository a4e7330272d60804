#include "ui/media/playlists/drawing_dialog.h"

#include "ui/common/icons.h"
#include "ui/common/widgets.h"
#include "ui/media/playlists/drawing_canvas.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMessageBox>
#include <QScreen>

namespace rondo {

DrawingDialog::DrawingDialog(Workspace& workspace, const Clip& clip, Micros time, QWidget* parent)
    : QDialog(parent), original_(clip.freezeAt(time) ? *clip.freezeAt(time) : Freeze{time}),
      canvas_(new DrawingCanvas(workspace, clip, original_)), kinds_(new QButtonGroup(this)),
      colours_(new QButtonGroup(this)), text_(described(new QLineEdit, tr("Text to place"))),
      hold_(described(new QDoubleSpinBox, tr("Hold"), tr("How long the clip stands still at this frame"))) {
    setWindowTitle(tr("Draw on %1").arg(workspace.match().formatMoment({clip.span.period, time}, 2)));
    hold_->setRange(0.5, 60);
    hold_->setDecimals(1);
    hold_->setSuffix(tr(" s"));
    hold_->setValue(toSeconds(original_.hold));
    auto* view = described(new QComboBox, tr("View"), tr("Draw on the video, on the pitch, or on both"));
    view->addItems(clipViewTitles());
    connect(view, &QComboBox::currentIndexChanged, this, [this](int index) { canvas_->setView(ClipView(index)); });
    const bool hasVideo = findInVideos(workspace.match().videos, {clip.span.period, time}).has_value();
    view->setCurrentIndex(int(hasVideo ? viewShowing(&original_, ClipView::Video) : ClipView::Pitch));
    view->setEnabled(hasVideo);

    QPushButton* cancel = makeButton(tr("Cancel"), tr("Leave the clip as it was"));
    QPushButton* keep = makePrimaryButton(tr("Keep"), tr("Freeze the clip here, with these drawings"));
    keep->setDefault(true);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(keep, &QPushButton::clicked, this, &QDialog::accept);
    setLayout(
        makeColumn({makeTools(), canvas_, makeRow({view, makeLabel(tr("Hold for")), hold_, Spring(), cancel, keep})}));
    layout()->setContentsMargins(10, 10, 10, 10);
    resize(QSize(1100, 700).boundedTo(screen()->availableSize() * 0.9));
    choosePen();
    canvas_->setFocus();
}

QLayout* DrawingDialog::makeTools() {
    QHBoxLayout* row = makeRow({});
    const auto add = [&](QButtonGroup* group, int id, const QIcon& picture, const QString& name,
                         const QKeySequence& key) {
        QToolButton* button =
            described(makeToolButton({}, name), name,
                      key.isEmpty() ? name : tr("%1 (%2)").arg(name, key.toString(QKeySequence::NativeText)));
        button->setIcon(picture);
        button->setShortcut(key);
        button->setCheckable(true);
        button->setChecked(group->buttons().empty());
        group->addButton(button, id);
        row->addWidget(button);
    };
    add(kinds_, int(Drawing::Kind::Arrow), icon("arrow"), tr("Arrow"), Qt::Key_A);
    add(kinds_, int(Drawing::Kind::Zone), icon("zone"), tr("Zone"), Qt::Key_Z);
    add(kinds_, int(Drawing::Kind::Spotlight), icon("spotlight"), tr("Spotlight"), Qt::Key_S);
    add(kinds_, int(Drawing::Kind::Text), icon("text"), tr("Text"), Qt::Key_T);
    text_->setPlaceholderText(tr("Type a text, then click where it goes"));
    row->addWidget(text_, 1);
    const std::array<std::pair<Rgb, QString>, 4> colours{
        {{Drawing().colour, tr("Yellow")}, {0xFFFFFF, tr("White")}, {0xFF453A, tr("Red")}, {0x40C8FF, tr("Blue")}}};
    for (const auto& [colour, name] : colours)
        add(colours_, int(colour), swatch(QColor::fromRgb(colour)), name,
            Qt::Key(Qt::Key_1 + colours_->buttons().size()));
    QToolButton* undo = makeToolButton("undo", tr("Remove the last drawing"));
    undo->setShortcut(QKeySequence::Undo);
    undo->setEnabled(!original_.drawings.empty());
    row->addWidget(undo);

    connect(undo, &QToolButton::clicked, canvas_, &DrawingCanvas::removeLast);
    connect(canvas_, &DrawingCanvas::drawingsChanged, undo,
            [this, undo] { undo->setEnabled(!canvas_->drawings().empty()); });
    connect(canvas_, &DrawingCanvas::textNeeded, text_, qOverload<>(&QWidget::setFocus));
    for (QButtonGroup* group : {kinds_, colours_})
        connect(group, &QButtonGroup::idClicked, this, [this, group] {
            choosePen();
            const bool needsText = group == kinds_ && Drawing::Kind(kinds_->checkedId()) == Drawing::Kind::Text;
            needsText ? text_->setFocus() : canvas_->setFocus();
        });
    connect(text_, &QLineEdit::textEdited, this, [this] {
        kinds_->button(int(Drawing::Kind::Text))->setChecked(true);
        choosePen();
    });
    return row;
}

void DrawingDialog::choosePen() {
    canvas_->setPen(
        {.kind = Drawing::Kind(kinds_->checkedId()), .text = text_->text(), .colour = Rgb(colours_->checkedId())});
}

Freeze DrawingDialog::freeze() const {
    return {original_.time, fromSeconds(hold_->value()), canvas_->drawings()};
}

void DrawingDialog::keyPressEvent(QKeyEvent* event) {
    // Enter after typing a text means "now place it", not "keep".
    if (text_->hasFocus() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        canvas_->setFocus();
    else
        QDialog::keyPressEvent(event);
}

void DrawingDialog::reject() {
    if (canvas_->drawings() == original_.drawings ||
        QMessageBox::question(this, windowTitle(), tr("Discard these drawings?"),
                              QMessageBox::Discard | QMessageBox::Cancel) == QMessageBox::Discard)
        QDialog::reject();
}

} // namespace rondo
