#include "ui/common/theme.h"

#include "render/mixed_colour.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QProxyStyle>

namespace rondo {
namespace {

/// Gives the cells of tables and lists their room. Padding in the style sheet would only distort their icons.
class RoomyCellStyle : public QProxyStyle {
public:
    RoomyCellStyle() : QProxyStyle("Fusion") {}

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        const bool isCellMargin = metric == PM_FocusFrameHMargin && qobject_cast<const QAbstractItemView*>(widget);
        return isCellMargin ? 4 : QProxyStyle::pixelMetric(metric, option, widget);
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override {
        const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
        return type == CT_ItemViewItem ? size.expandedTo({0, 24}) : size;
    }
};

} // namespace

void applyTheme(const Palette& palette) {
    const QColor selection = mixed(palette.surface, palette.accent, 0.25F);
    const QColor disabledText = mixed(palette.surface, palette.mutedText, 0.6F);

    QPalette roles(palette.text, palette.raised, palette.border, palette.window, palette.border, palette.text,
                   palette.text, palette.surface, palette.window);
    roles.setColor(QPalette::AlternateBase, mixed(palette.surface, palette.raised, 0.5F));
    roles.setColor(QPalette::Highlight, selection);
    roles.setColor(QPalette::HighlightedText, palette.text);
    roles.setColor(QPalette::PlaceholderText, palette.mutedText);
    roles.setColor(QPalette::Link, palette.accent);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        roles.setColor(QPalette::Disabled, role, disabledText);

    QFile file(":/theme/theme.qss");
    file.open(QIODevice::ReadOnly);
    QString sheet = QString::fromUtf8(file.readAll());
    const std::pair<const char*, QColor> colours[] = {{"@surface", palette.surface},
                                                      {"@raised", palette.raised},
                                                      {"@border", palette.border},
                                                      {"@text", palette.text},
                                                      {"@mutedText", palette.mutedText},
                                                      {"@disabledText", disabledText},
                                                      {"@accent", palette.accent},
                                                      {"@onAccent", textColourOn(palette.accent)},
                                                      {"@selection", selection},
                                                      {"@warning", palette.warning},
                                                      {"@bad", palette.bad}};
    for (const auto& [name, colour] : colours)
        sheet.replace(name, colour.name());

    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle(new RoomyCellStyle);
    QApplication::setFont(rondoFont(13));
    QApplication::setPalette(roles);
    qApp->setStyleSheet(sheet);
}

} // namespace rondo
