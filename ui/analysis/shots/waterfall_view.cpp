#include "ui/analysis/shots/waterfall_view.h"

#include "base/format.h"
#include "base/tr.h"
#include "render/palette.h"
#include "ui/common/widgets.h"

#include <QPainter>

namespace rondo {
namespace {

constexpr std::size_t namedReasons = 7;
constexpr int waterfallRowHeight = 19;

/// With the start, the lesser reasons as one, and the end.
std::vector<XgExplanation::Reason> waterfallRows(const XgExplanation& explanation) {
    std::vector<XgExplanation::Reason> rows = explanation.reasons;
    if (rows.size() > namedReasons + 1) {
        rows[namedReasons] = {Tr::tr("All else"), {}, 0, rows[namedReasons].before, rows.back().after};
        rows.resize(namedReasons + 1);
    }
    rows.insert(rows.begin(), {Tr::tr("A typical shot"), {}, 0, 0, explanation.typical});
    rows.push_back({Tr::tr("This shot"), {}, 0, 0, explanation.xg});
    return rows;
}

} // namespace

WaterfallView::WaterfallView() {
    setDescription(this, tr("Why this xG"),
                   tr("How each part of the shot moves its xG from that of a typical shot (SHAP values)."));
    setFixedHeight((namedReasons + 3) * waterfallRowHeight);
}

void WaterfallView::setExplanation(XgExplanation explanation, const QString& message) {
    explanation_ = std::move(explanation);
    message_ = message;
    QStringList spoken{message};
    for (const XgExplanation::Reason& reason : explanation_.reasons)
        spoken << tr("%1, %2: to %3.").arg(reason.title, reason.detail, formatXg(reason.after));
    setAccessibleDescription(spoken.join(' ').trimmed());
    update();
}

void WaterfallView::paintEvent(QPaintEvent*) {
    const Palette& colours = Palette::of(palette());
    QPainter painter(this);
    painter.setFont(rondoFont(12));
    painter.setPen(colours.mutedText);
    if (explanation_.reasons.empty())
        return painter.drawText(rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap, message_);

    const std::vector<XgExplanation::Reason> rows = waterfallRows(explanation_);
    const QFontMetricsF metrics(painter.font());
    const double labels = std::min(190.0, 0.48 * width());
    const double scale = (width() - labels - 54) / std::ranges::max(rows, {}, &XgExplanation::Reason::after).after;
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const XgExplanation::Reason& row = rows[index];
        const bool isTotal = index == 0 || index + 1 == rows.size();
        const QRectF line(0, double(index) * waterfallRowHeight, width(), waterfallRowHeight);
        const QString title = metrics.elidedText(row.title, Qt::ElideRight, labels - 8);
        const double used = metrics.horizontalAdvance(title) + 6;
        painter.setPen(colours.text);
        painter.drawText(line, Qt::AlignVCenter, title);
        painter.setPen(colours.mutedText);
        painter.drawText(line.adjusted(used, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine,
                         metrics.elidedText(row.detail, Qt::ElideRight, labels - used - 4));

        const double change = row.after - row.before;
        const QRectF bar(labels + scale * std::min(row.before, row.after), line.top() + 4,
                         std::max(1.0, scale * std::abs(change)), line.height() - 8);
        painter.fillRect(bar, isTotal      ? (index == 0 ? colours.mutedText : colours.accent)
                              : change > 0 ? colours.good
                                           : colours.bad);
        if (index + 1 < rows.size())
            painter.fillRect(QRectF(labels + scale * row.after - 0.5, bar.bottom(), 1, 8), colours.mutedText);
        painter.setPen(isTotal ? colours.text : colours.mutedText);
        painter.drawText(line.adjusted(bar.right() + 5, 0, 0, 0), Qt::AlignVCenter,
                         (isTotal || std::abs(change) < 0.0005 ? ""
                          : change > 0                         ? "+"
                                                               : "−") +
                             formatNumber(std::abs(change), 3));
    }
}

} // namespace rondo
