#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include <variant>

// Small makers of themed widgets. They take plain text: nothing in it is read as markup.
namespace rondo {

/// `text` as a tooltip that shows markup literally and keeps line breaks.
QString plainToolTip(const QString& text);
/// `text` for a button, tab or menu, where a lone & would mark a key.
QString withoutMnemonic(QString text);

/// Gives a control its accessible name and tooltip (the name where `toolTip` is empty).
void setDescription(QWidget* widget, const QString& name, const QString& toolTip = {});

template <class Widget>
Widget* described(Widget* widget, const QString& name, const QString& toolTip = {}) {
    setDescription(widget, name, toolTip);
    return widget;
}

enum class TextRole { Body, Title, Heading, Muted, Warning, Error };

QLabel* makeLabel(const QString& text = {}, TextRole role = TextRole::Body);
/// A label that wraps.
QLabel* makeParagraph(const QString& text = {}, TextRole role = TextRole::Muted);
QPushButton* makeButton(const QString& text, const QString& toolTip, const QString& iconName = {});
/// The one main action of a pane.
QPushButton* makePrimaryButton(const QString& text, const QString& toolTip);
/// An icon alone. A click does not take the keyboard focus; Tab reaches it.
QToolButton* makeToolButton(const QString& iconName, const QString& toolTip);
QToolButton* makeToolButton(QAction* action);

struct Spring {};
using LayoutItem = std::variant<QWidget*, QLayout*, Spring>;

/// No margins, 6 px spacing.
QHBoxLayout* makeRow(std::initializer_list<LayoutItem> items);
QVBoxLayout* makeColumn(std::initializer_list<LayoutItem> items);
/// A rounded surface around `content`. Under a style sheet, Qt restyles all that a widget holds whenever it gets a new
/// parent. So a large page places its cards first and fills them afterwards.
QFrame* makeCard(QLayout* content, int margin = 10);

} // namespace rondo
