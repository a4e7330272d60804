#include "ui/label/code_pad.h"

#include "render/palette.h"
#include "ui/common/widgets.h"
#include "ui/label/layout_dialog.h"
#include "ui/match/events/event_fields.h"

#include <QPainter>

namespace rondo {
namespace {

constexpr int buttonColumns = 3;

/// Its title on the left and its key on the right.
class PadButton : public QPushButton {
public:
    PadButton(const QString& title, const QString& key, std::optional<Rgb> colour)
        : title_(title), key_(QKeySequence(key).toString(QKeySequence::NativeText)), colour_(colour) {
        setDescription(this, title, key_.isEmpty() ? title : QStringLiteral("%1 (%2)").arg(title, key_));
        key_.replace(QKeySequence(Qt::SHIFT | Qt::Key_A).toString(QKeySequence::NativeText).chopped(1),
                     QStringLiteral("⇧"));
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setFixedHeight(27);
        setFocusPolicy(Qt::TabFocus);
    }

protected:
    void nextCheckState() override {} // it follows the match, not the click

    void paintEvent(QPaintEvent* event) override {
        QPushButton::paintEvent(event);
        QPainter painter(this);
        const QRect box = rect().adjusted(8, 0, -6, 0);
        if (colour_)
            painter.fillRect(QRect(2, 5, 3, height() - 10), QColor(*colour_));
        painter.setFont(rondoFont(11, QFont::DemiBold));
        painter.setPen(Palette::of(palette()).accent);
        painter.drawText(box, Qt::AlignVCenter | Qt::AlignRight, key_);
        const int room = box.width() - painter.fontMetrics().horizontalAdvance(key_) - 3;
        painter.setFont(rondoFont(12));
        painter.setPen(palette().color(QPalette::ButtonText));
        painter.drawText(box, Qt::AlignVCenter, painter.fontMetrics().elidedText(title_, Qt::ElideRight, room));
    }

private:
    QString title_;
    QString key_;
    std::optional<Rgb> colour_;
};

QGridLayout* gridOf(const QList<QWidget*>& buttons) {
    auto* grid = new QGridLayout;
    grid->setSpacing(4);
    for (int column = 0; column < buttonColumns; ++column)
        grid->setColumnStretch(column, 1);
    for (int index = 0; index < buttons.size(); ++index)
        grid->addWidget(buttons[index], index / buttonColumns, index % buttonColumns);
    return grid;
}

} // namespace

CodePad::CodePad(Workspace& workspace, Labeller& labeller, QWidget* parent)
    : QScrollArea(parent), workspace_(workspace), labeller_(labeller) {
    setAccessibleName(tr("Code pad"));
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    workspace.onChange(MatchPart::Codes | MatchPart::Events, this, &CodePad::rebuild);
    connect(&workspace, &Workspace::selectionChanged, this, &CodePad::showState);
    connect(&labeller, &Labeller::openMarksChanged, this, &CodePad::showState);
    rebuild();
}

QSize CodePad::sizeHint() const {
    constexpr int tallest = 270; // leaves room for the list at 768 px
    return widget()->sizeHint().boundedTo({QWIDGETSIZE_MAX, tallest});
}

void CodePad::rebuild() {
    if (layout_ == workspace_.match().codes)
        return showState();
    layout_ = workspace_.match().codes;
    codeButtons_.clear();
    labelButtons_.clear();
    QList<QWidget*> buttons;
    for (const Code& code : layout_->codes) {
        auto* button = new PadButton(codeTitle(code), code.key, code.colour);
        button->setCheckable(code.span);
        connect(button, &QPushButton::clicked, this, [this, code] { labeller_.press(code); });
        codeButtons_.emplace_back(button, code);
        buttons << button;
    }
    auto* edit = new PadButton(tr("Edit codes…"), {}, std::nullopt);
    edit->setToolTip(plainToolTip(tr("Add the club's own codes and labels, and change keys")));
    connect(edit, &QPushButton::clicked, this, [this] { (new LayoutDialog(workspace_, this))->open(); });
    QVBoxLayout* column = makeColumn({gridOf(buttons << edit)});
    for (const LabelGroup& group : layout_->groups) {
        buttons.clear();
        for (const LabelButton& entry : group.labels) {
            const Label label{group.name, entry.text};
            auto* button = new PadButton(entry.text, entry.key, std::nullopt);
            button->setCheckable(true);
            connect(button, &QPushButton::clicked, this, [this, label] { labeller_.toggle(label); });
            labelButtons_.emplace_back(button, label);
            buttons << button;
        }
        column->addWidget(makeParagraph(group.name));
        column->addLayout(gridOf(buttons));
    }
    auto* content = new QWidget;
    content->setLayout(column);
    setWidget(content);
    updateGeometry();
    showState();
}

void CodePad::showState() {
    for (const auto& [button, code] : codeButtons_)
        button->setChecked(labeller_.isOpen(code));
    const Event* event = workspace_.currentEvent();
    for (const auto& [button, label] : labelButtons_) {
        button->setEnabled(event != nullptr);
        button->setChecked(event && std::ranges::count(event->labels, label) > 0);
    }
}

} // namespace rondo
