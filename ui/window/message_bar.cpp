#include "ui/window/message_bar.h"

#include "ui/common/widgets.h"

#include <QStyle>

namespace rondo {

MessageBar::MessageBar(QWidget* parent)
    : QFrame(parent), text_(makeParagraph({}, TextRole::Body)), offers_(makeRow({})) {
    QToolButton* dismiss = makeToolButton("close", tr("Dismiss (Esc)"));
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QHBoxLayout* row = makeRow({text_, offers_, dismiss});
    row->setStretch(0, 1);
    setLayout(row);
    layout()->setContentsMargins(14, 8, 8, 8);
    fade_.setSingleShot(true);
    connect(&fade_, &QTimer::timeout, this, &QWidget::hide);
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
    parent->installEventFilter(this);
    hide();
}

void MessageBar::showNotice(const QString& message) {
    if (!isHidden() && !fade_.isActive())
        return;
    present(message, "notice");
    fade_.start(2500 + 45 * int(message.size()));
}

void MessageBar::showError(const QString& message) {
    fade_.stop();
    present(message, "error");
}

void MessageBar::showOffers(const QString& message, const std::vector<Offer>& offers, bool fades) {
    fade_.stop();
    present(message, "notice", offers);
    if (fades)
        fade_.start(8000);
}

QString MessageBar::message() const {
    return isHidden() ? QString() : text_->text();
}

void MessageBar::present(const QString& message, const char* role, const std::vector<Offer>& offers) {
    while (const std::unique_ptr<QLayoutItem> old{offers_->takeAt(0)}) {
        old->widget()->hide();
        old->widget()->deleteLater();
    }
    for (const Offer& offer : offers) {
        QPushButton* button = makeButton(offer.text, offer.text);
        button->setFocusPolicy(Qt::TabFocus);
        offers_->addWidget(button);
        button->show();
        connect(button, &QPushButton::clicked, this, [this, accept = offer.accept] {
            hide();
            accept();
        });
    }
    constexpr int longest = 1200; // characters
    text_->setText(message.size() > longest ? message.left(longest) + QStringLiteral("…") : message);
    setProperty("role", role);
    style()->polish(this);
    place();
    show();
    raise();
}

void MessageBar::place() {
    const int buttons = offers_->sizeHint().width();
    const int wide = std::min(
        {fontMetrics().size(0, text_->text()).width() + 70 + buttons, 720 + buttons, parentWidget()->width() - 32});
    const int high = layout()->totalHeightForWidth(wide);
    setGeometry((parentWidget()->width() - wide) / 2, parentWidget()->height() - high - 20, wide, high);
}

bool MessageBar::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

} // namespace rondo
