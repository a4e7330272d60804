#include "ui/match/filter/chip_row.h"

#include "render/palette.h"
#include "ui/common/widgets.h"

#include <QAbstractButton>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

#include <span>

namespace rondo {
namespace {

constexpr int chipHeight = 23;
constexpr int widestChip = 110;

} // namespace

class Chip : public QAbstractButton {
public:
    explicit Chip(QWidget* parent) : QAbstractButton(parent) {
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
    }

    void show(const Choice& choice) {
        setDescription(this, choice.description.isEmpty() ? choice.text : choice.description);
        setChecked(choice.chosen);
        const QString label = choice.text.simplified();
        if (label == label_ && choice.colour == colour_)
            return; // as after nearly every edit
        label_ = label;
        colour_ = choice.colour;
        // Shirt numbers are narrow, so that a whole team fits in one line.
        width_ = label_.size() <= 2 ? numberWidth : QFontMetrics(labelFont()).horizontalAdvance(label_) + 15;
        setText(withoutMnemonic(label_));
        update();
    }

    QSize sizeHint() const override { return {std::min(width_, widestChip), chipHeight}; }

protected:
    void nextCheckState() override {}

    bool event(QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space)
            event->accept();
        return QAbstractButton::event(event);
    }

    void paintEvent(QPaintEvent*) override {
        const Palette& colours = Palette::of(palette());
        const QColor tint = colour_.isValid() ? colour_ : colours.accent;
        const QColor resting = colour_.isValid() ? withAlpha(tint, 0.2) : withAlpha(colours.mutedText, 0.15);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? colours.text : underMouse() ? tint : QColor(Qt::transparent));
        painter.setBrush(isChecked() ? tint : resting);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -1.5, -0.5), 5, 5);
        painter.setPen(isChecked() ? textColourOn(tint) : colours.text);
        painter.setFont(labelFont());
        const int room = label_.size() <= 2 ? widestChip : width() - 6;
        painter.drawText(rect().adjusted(0, 0, -1, 0), Qt::AlignCenter,
                         painter.fontMetrics().elidedText(label_, Qt::ElideRight, room));
    }

private:
    QFont labelFont() const { return rondoFont(label_.size() <= 2 ? 11 : 12, QFont::Medium); }

    static constexpr int numberWidth = 19;

    QString label_;
    QColor colour_;
    int width_ = numberWidth;
};

ChipRow::ChipRow(int mostLines, QWidget* parent) : QWidget(parent), mostLines_(mostLines), rest_(new Chip(this)) {
    setFixedHeight(chipHeight);
    connect(rest_, &Chip::clicked, this, &ChipRow::showRest);
}

void ChipRow::setChoices(std::vector<Choice> choices) {
    constexpr std::size_t mostChips = 24;
    choices_ = std::move(choices);
    while (chips_.size() < std::min(choices_.size(), mostChips)) {
        auto* chip = new Chip(this);
        setTabOrder(rest_->previousInFocusChain(), chip);
        connect(chip, &Chip::clicked, this, [this, index = chips_.size()] { std::function(choices_[index].toggle)(); });
        chips_.push_back(chip);
    }
    for (std::size_t index = 0; index < std::min(choices_.size(), chips_.size()); ++index)
        chips_[index]->show(choices_[index]);
    arrange();
    updateGeometry();
}

QSize ChipRow::sizeHint() const {
    int width = 0;
    for (std::size_t index = 0; index < std::min(choices_.size(), chips_.size()); ++index)
        width += chips_[index]->sizeHint().width() + (choices_[index].text.size() > 2 ? 2 : 0);
    return {width, chipHeight};
}

void ChipRow::resizeEvent(QResizeEvent*) {
    arrange();
}

void ChipRow::arrange() {
    constexpr int restWidth = 20;
    constexpr int lineHeight = chipHeight + 4;
    int left = 0;
    int line = 0;
    shownCount_ = 0;
    for (std::size_t index = 0; index < chips_.size(); ++index) {
        const int wanted = chips_[index]->sizeHint().width();
        const bool isNext = index == shownCount_ && index < choices_.size();
        if (isNext && left > 0 && left + wanted > width() && line + 1 < mostLines_) {
            left = 0;
            ++line;
        }
        const bool needsRoomForRest = line + 1 == mostLines_ && index + 1 < choices_.size();
        const bool fits = isNext && left + wanted <= width() - (needsRoomForRest ? restWidth : 0);
        chips_[index]->setVisible(fits);
        if (!fits)
            continue;
        chips_[index]->setGeometry(left, line * lineHeight, wanted, chipHeight);
        left += wanted + (choices_[index].text.size() > 2 ? 2 : 0);
        ++shownCount_;
    }
    setFixedHeight(line * lineHeight + chipHeight);
    const std::span rest = std::span(choices_).subspan(shownCount_);
    rest_->show({.text = QStringLiteral("…"),
                 .description = tr("%n more", nullptr, int(rest.size())),
                 .chosen = std::ranges::any_of(rest, &Choice::chosen)});
    rest_->setGeometry(left, line * lineHeight, restWidth, chipHeight);
    rest_->setVisible(!rest.empty());
}

void ChipRow::showRest() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Choice& choice : std::span(choices_).subspan(shownCount_)) {
        QAction* action =
            menu->addAction(withoutMnemonic(choice.description.isEmpty() ? choice.text : choice.description));
        action->setCheckable(true);
        action->setChecked(choice.chosen);
        connect(action, &QAction::triggered, this, choice.toggle);
    }
    menu->popup(rest_->mapToGlobal(QPoint(0, chipHeight)));
}

} // namespace rondo
