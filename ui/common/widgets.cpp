#include "ui/common/widgets.h"

#include "ui/common/icons.h"

#include <QAction>

namespace rondo {
namespace {

template <class Box>
Box* filledBox(std::initializer_list<LayoutItem> items) {
    auto* box = new Box;
    box->setContentsMargins({});
    box->setSpacing(6);
    for (const LayoutItem& item : items) {
        if (QWidget* const* widget = std::get_if<QWidget*>(&item))
            box->addWidget(*widget);
        else if (QLayout* const* layout = std::get_if<QLayout*>(&item))
            box->addLayout(*layout);
        else
            box->addStretch(1);
    }
    return box;
}

QToolButton* blankToolButton() {
    auto* button = new QToolButton;
    button->setIconSize({18, 18});
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

} // namespace

QString plainToolTip(const QString& text) {
    constexpr qsizetype longestUnwrapped = 70;
    const bool wraps =
        std::ranges::any_of(text.split('\n'), [](const QString& line) { return line.size() > longestUnwrapped; });
    return text.isEmpty() ? text
                          : QStringLiteral("<p style='white-space:%1'>%2</p>")
                                .arg(wraps ? "pre-wrap" : "pre", text.toHtmlEscaped());
}

QString withoutMnemonic(QString text) {
    return text.replace('&', "&&");
}

void setDescription(QWidget* widget, const QString& name, const QString& toolTip) {
    widget->setAccessibleName(name);
    widget->setToolTip(plainToolTip(toolTip.isEmpty() ? name : toolTip));
}

QLabel* makeLabel(const QString& text, TextRole role) {
    constexpr std::array roleNames{"body", "title", "heading", "muted", "warning", "error"};
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", roleNames[std::size_t(role)]);
    return label;
}

QLabel* makeParagraph(const QString& text, TextRole role) {
    QLabel* label = makeLabel(text, role);
    label->setWordWrap(true);
    return label;
}

QPushButton* makeButton(const QString& text, const QString& toolTip, const QString& iconName) {
    auto* button = described(new QPushButton(withoutMnemonic(text)), text, toolTip);
    button->setAutoDefault(false);
    if (!iconName.isEmpty())
        button->setIcon(icon(iconName));
    return button;
}

QPushButton* makePrimaryButton(const QString& text, const QString& toolTip) {
    QPushButton* button = makeButton(text, toolTip);
    button->setProperty("role", "primary");
    return button;
}

QToolButton* makeToolButton(const QString& iconName, const QString& toolTip) {
    QToolButton* button = described(blankToolButton(), toolTip);
    button->setIcon(icon(iconName));
    return button;
}

QToolButton* makeToolButton(QAction* action) {
    QToolButton* button = blankToolButton();
    if (!action->shortcut().isEmpty())
        action->setToolTip(
            QStringLiteral("%1 (%2)").arg(action->iconText(), action->shortcut().toString(QKeySequence::NativeText)));
    button->setDefaultAction(action);
    button->setAccessibleName(action->iconText());
    return button;
}

QHBoxLayout* makeRow(std::initializer_list<LayoutItem> items) {
    return filledBox<QHBoxLayout>(items);
}

QVBoxLayout* makeColumn(std::initializer_list<LayoutItem> items) {
    return filledBox<QVBoxLayout>(items);
}

QFrame* makeCard(QLayout* content, int margin) {
    auto* card = new QFrame;
    card->setProperty("role", "card");
    content->setContentsMargins(margin, margin, margin, margin);
    card->setLayout(content);
    return card;
}

} // namespace rondo
