#pragma once

#include <QWidget>

#include <functional>

namespace rondo {

class Chip;

struct Choice {
    QString text;
    QString description; ///< tooltip and accessible name; `text` where empty
    bool chosen = false;
    std::function<void()> toggle;
    QColor colour; ///< the accent where invalid
};

/// A line of small switches, or up to `mostLines` of them. Those that do not fit are offered by a last one, in a menu.
class ChipRow : public QWidget {
    Q_OBJECT
public:
    explicit ChipRow(int mostLines = 1, QWidget* parent = nullptr);

    /// Keeps the buttons that it has, and so the keyboard focus.
    void setChoices(std::vector<Choice> choices);
    QSize sizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();
    void showRest();

    int mostLines_;
    std::vector<Choice> choices_;
    std::vector<Chip*> chips_;
    Chip* rest_;
    std::size_t shownCount_ = 0;
};

} // namespace rondo
