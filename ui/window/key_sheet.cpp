#include "ui/window/key_sheet.h"

#include "render/palette.h"
#include "ui/common/actions.h"
#include "ui/common/widgets.h"

#include <QScrollArea>

namespace rondo {
namespace {

struct KeyLine {
    QString group;
    QString text;
    QStringList keys;
};

/// Actions of one name, such as the ten digits, share a line.
std::vector<KeyLine> keyLinesOf(const QWidget* window) {
    std::vector<KeyLine> lines;
    for (const QAction* action : keysInForce(*window)) {
        const auto* owner = qobject_cast<const QWidget*>(action->parent());
        if (!owner)
            continue;
        const QString key = action->shortcut().toString(QKeySequence::NativeText);
        const QString text = action->text().replace("&&", "&").remove(QStringLiteral("…"));
        const QString group = owner->accessibleName().isEmpty() ? window->accessibleName() : owner->accessibleName();
        const auto sameGroup =
            std::find_if(lines.rbegin(), lines.rend(), [&](const KeyLine& line) { return line.group == group; });
        if (sameGroup != lines.rend() && sameGroup->text == text)
            sameGroup->keys << key;
        else
            lines.insert(sameGroup == lines.rend() ? lines.end() : sameGroup.base(), {group, text, {key}});
    }
    return lines;
}

/// "0…9", "Ctrl+Left, Right"
QString keysText(QStringList keys) {
    if (keys.size() > 4)
        return keys.front() + QStringLiteral("…") + keys.back();
    for (qsizetype index = 1; index < keys.size(); ++index)
        keys[index] = keys[index].section('+', -1);
    return keys.size() > 2 ? keys.front().section('+', 0, -2) + '+' + KeySheet::tr("Arrows") : keys.join(", ");
}

} // namespace

KeySheet::KeySheet(QWidget* window) : QDialog(window) {
    constexpr int mostRows = 32;
    setWindowTitle(tr("Keys"));
    setAttribute(Qt::WA_DeleteOnClose);
    const std::vector<KeyLine> lines = keyLinesOf(window);
    std::set<QString> groups;
    for (const KeyLine& line : lines)
        groups.insert(line.group);
    const int cells = int(lines.size() + groups.size()) + 2;
    const int rows = cells / std::min(3, cells / mostRows + 1) + 1;

    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setVerticalSpacing(3);
    grid->setHorizontalSpacing(16);
    int cell = 0;
    QString group;
    for (const KeyLine& line : lines) {
        if (std::exchange(group, line.group) != line.group) {
            if (cell % rows == rows - 1) // a heading never ends a column
                ++cell;
            grid->addWidget(makeLabel(group, TextRole::Heading), cell % rows, cell / rows * 2, 1, 2);
            ++cell;
        }
        QLabel* keys = makeLabel(keysText(line.keys));
        keys->setFont(rondoFont(12, QFont::DemiBold));
        grid->addWidget(keys, cell % rows, cell / rows * 2);
        grid->addWidget(makeLabel(line.text, TextRole::Muted), cell % rows, cell / rows * 2 + 1);
        ++cell;
    }
    auto* scroller = new QScrollArea;
    scroller->setWidget(content);
    scroller->setWidgetResizable(true);
    setLayout(makeColumn({scroller}));
    layout()->setContentsMargins(12, 8, 12, 8);
    resize((content->sizeHint() + QSize(40, 24)).boundedTo(window->size()));
    makeAction(this, {}, Qt::Key_Question, [this] { close(); });
}

} // namespace rondo
