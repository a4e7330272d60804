#include "tests/ui/window/flaws.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QStyleOption>
#include <QTabBar>

namespace rondo::test {
namespace {

bool isA(const QWidget* widget, std::initializer_list<const char*> classes) {
    return std::ranges::any_of(classes, [widget](const char* name) { return widget->inherits(name); });
}

bool isBare(const QWidget* widget) {
    const bool isControl = isA(widget, {"QAbstractButton", "QComboBox", "QLineEdit", "QSlider", "QAbstractSpinBox"}) &&
                           !isA(widget->parentWidget(), {"QAbstractSpinBox", "QTabBar", "QTableView", "QLineEdit",
                                                         "QComboBox", "QDialogButtonBox", "QKeySequenceEdit"});
    const bool reachable = widget->focusPolicy() & Qt::TabFocus || widget->inherits("QRadioButton");
    return isControl && (widget->accessibleName().isEmpty() || widget->toolTip().isEmpty() || !reachable);
}

QStringList clippedHeadings(const QHeaderView& header) {
    constexpr int padding = 12; // the theme's, and two pixels by which painted text is wider than measured
    QStringList clipped;
    for (int section = 0; section < header.count(); ++section) {
        const QString text = header.model()->headerData(section, header.orientation()).toString();
        if (!header.isSectionHidden(section) &&
            header.sectionSize(section) < header.fontMetrics().horizontalAdvance(text) + padding)
            clipped << text;
    }
    return clipped;
}

QStringList clippedTexts(const QWidget* widget) {
    const auto unless = [](bool fits, const QString& text) {
        return fits || text.isEmpty() ? QStringList() : QStringList(text);
    };
    const auto fitsIn = [&](int room, const QString& text) {
        return unless(widget->fontMetrics().horizontalAdvance(text) <= room, text);
    };
    if (const auto* header = qobject_cast<const QHeaderView*>(widget))
        return clippedHeadings(*header);
    if (const auto* label = qobject_cast<const QLabel*>(widget); label && label->wordWrap())
        return unless(label->height() >= label->heightForWidth(label->width()), label->text());
    if (const auto* tabs = qobject_cast<const QTabBar*>(widget))
        return unless(tabs->width() >= tabs->sizeHint().width(), tabs->tabText(tabs->count() - 1));
    if (const auto* box = qobject_cast<const QAbstractSpinBox*>(widget))
        return fitsIn(box->findChild<QLineEdit*>()->width() - 4, box->text());
    if (const auto* box = qobject_cast<const QComboBox*>(widget)) {
        QStyleOptionComboBox option;
        option.initFrom(box);
        return fitsIn(
            box->style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, box).width(),
            box->currentText());
    }
    if (isA(widget, {"QPushButton", "QToolButton", "QCheckBox", "QLabel"}))
        return unless(widget->width() >= widget->sizeHint().width(), widget->property("text").toString());
    return {};
}

} // namespace

QStringList flawsOf(const QWidget& window) {
    QStringList flaws;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible())
            continue;
        for (const QString& text : clippedTexts(widget))
            flaws << QString("clipped: %1 in %2").arg(text, widget->metaObject()->className());
        if (isBare(widget))
            flaws << QString("bare: %1 %2 in %3")
                         .arg(widget->metaObject()->className(), widget->accessibleName(),
                              widget->parent()->metaObject()->className());
    }
    return flaws;
}

} // namespace rondo::test
