#include "ui/common/empty_state.h"

#include "ui/common/icons.h"
#include "ui/common/widgets.h"

#include <QPainter>

namespace rondo {
namespace {

class FadedIcon : public QWidget {
public:
    explicit FadedIcon(const QString& name) : icon_(icon(name)) { setFixedHeight(side); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        icon_.paint(&painter, QRect((width() - side) / 2, 0, side, side), Qt::AlignCenter, QIcon::Disabled);
    }

private:
    static constexpr int side = 36;
    QIcon icon_;
};

} // namespace

EmptyState::EmptyState(const QString& iconName, const QString& title, const QString& advice, QWidget* parent)
    : QWidget(parent), title_(makeParagraph(title, TextRole::Heading)), advice_(makeParagraph(advice)),
      buttons_(makeRow({})) {
    title_->setAlignment(Qt::AlignCenter);
    advice_->setAlignment(Qt::AlignCenter);
    setLayout(makeColumn(
        {Spring(), new FadedIcon(iconName), title_, advice_, makeRow({Spring(), buttons_, Spring()}), Spring()}));
    layout()->setContentsMargins(16, 8, 16, 8);
    buttons_->setContentsMargins(0, 6, 0, 0);
}

void EmptyState::setText(const QString& title, const QString& advice) {
    title_->setText(title);
    advice_->setText(advice);
}

QPushButton* EmptyState::addButton(const QString& text, const QString& toolTip) {
    QPushButton* button = buttons_->isEmpty() ? makePrimaryButton(text, toolTip) : makeButton(text, toolTip);
    buttons_->addWidget(button);
    return button;
}

} // namespace rondo
