#include "ui/media/playlists/drawing_tools.h"

#include "ui/common/icons.h"
#include "ui/common/widgets.h"
#include "ui/media/playlists/drawing_canvas.h"

#include <QButtonGroup>
#include <QKeyEvent>
#include <QLineEdit>

namespace rondo {

DrawingTools::DrawingTools(DrawingCanvas& canvas, bool isForPresenting)
    : canvas_(canvas), row_(makeRow({})), tools_(new QButtonGroup(this)), colours_(new QButtonGroup(this)) {
    setLayout(row_);
    row_->setSpacing(2);
    addTools(isForPresenting);
    row_->addSpacing(10);
    dashed_ = addButton(icon("dashed"), tr("Dashed"), tr("Dashed lines, as for a run"), Qt::Key_D);
    const std::array<std::pair<Rgb, QString>, 4> colours{
        {{Drawing().colour, tr("Yellow")}, {0xFFFFFF, tr("White")}, {0xFF453A, tr("Red")}, {0x40C8FF, tr("Blue")}}};
    for (const auto& [colour, name] : colours)
        colours_->addButton(
            addButton(swatch(QColor::fromRgb(colour)), name, name, Qt::Key(Qt::Key_1 + colours_->buttons().size())),
            int(colour));
    const QString undoName = tr("Remove the last drawing");
    QAbstractButton* undo = addButton(icon("undo"), undoName, undoName,
                                      isForPresenting ? QKeySequence(Qt::Key_Backspace) : QKeySequence::Undo);
    undo->setCheckable(false);
    undo->setEnabled(!canvas.freeze().drawings.empty());

    connect(undo, &QAbstractButton::clicked, &canvas, &DrawingCanvas::removeLast);
    connect(&canvas, &DrawingCanvas::drawingsChanged, undo,
            [this, undo] { undo->setEnabled(!canvas_.freeze().drawings.empty()); });
    connect(dashed_, &QAbstractButton::toggled, this, &DrawingTools::choosePen);
    for (QButtonGroup* group : {tools_, colours_}) {
        group->buttons().front()->setChecked(true);
        connect(group, &QButtonGroup::idClicked, this, [this, group] {
            choosePen();
            const bool needsText = group == tools_ && DrawingTool(tools_->checkedId()) == DrawingTool::Text;
            needsText ? text_->setFocus() : canvas_.setFocus();
        });
    }
    choosePen();
}

QAbstractButton* DrawingTools::addButton(const QIcon& picture, const QString& name, const QString& hint,
                                         const QKeySequence& key) {
    QToolButton* button =
        described(makeToolButton({}, name), name, tr("%1 (%2)").arg(hint, key.toString(QKeySequence::NativeText)));
    button->setIcon(picture);
    button->setShortcut(key);
    button->setCheckable(true);
    row_->addWidget(button);
    return button;
}

void DrawingTools::addTools(bool isForPresenting) {
    const auto add = [this](DrawingTool tool, const char* picture, const QString& name, const QString& hint,
                            Qt::Key key) { tools_->addButton(addButton(icon(picture), name, hint, key), int(tool)); };
    add(DrawingTool::Arrow, "arrow", tr("Arrow"), tr("Drag an arrow"), Qt::Key_A);
    add(DrawingTool::Curve, "curve", tr("Curved arrow"), tr("Drag along a curved arrow"), Qt::Key_C);
    add(DrawingTool::Zone, "zone", tr("Zone"), tr("Drag a zone from corner to corner"), Qt::Key_Z);
    add(DrawingTool::Polygon, "polygon", tr("Polygon"), tr("Click each corner of an area, and the last one twice"),
        Qt::Key_P);
    add(DrawingTool::Spotlight, "spotlight", tr("Spotlight"), tr("Click a player to light them up"),
        isForPresenting ? Qt::Key_O : Qt::Key_S);
    add(DrawingTool::Link, "players-link", tr("Link"), tr("Click each player to link, and the last one twice"),
        Qt::Key_L);
    add(DrawingTool::Move, "move", tr("Move"), tr("Drag a drawing's handles; a right click on one removes it"),
        Qt::Key_M);
    if (isForPresenting)
        return;
    add(DrawingTool::Text, "text", tr("Text"), tr("Place a text"), Qt::Key_T);
    text_ = described(new QLineEdit, tr("Text to place"));
    text_->setPlaceholderText(tr("Type a text, then click where it goes"));
    row_->addWidget(text_, 1);
    connect(&canvas_, &DrawingCanvas::textNeeded, text_, qOverload<>(&QWidget::setFocus));
    connect(text_, &QLineEdit::textEdited, this, [this] {
        tools_->button(int(DrawingTool::Text))->setChecked(true);
        choosePen();
    });
}

void DrawingTools::choosePen() {
    canvas_.setPen({DrawingTool(tools_->checkedId()), text_ ? text_->text() : QString(), Rgb(colours_->checkedId()),
                    dashed_->isChecked()});
}

void DrawingTools::keyPressEvent(QKeyEvent* event) {
    // Enter after typing a text means "now place it", not "keep".
    if (text_ && text_->hasFocus() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        canvas_.setFocus();
    else
        QWidget::keyPressEvent(event);
}

} // namespace rondo
