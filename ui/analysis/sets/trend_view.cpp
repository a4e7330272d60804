#include "ui/analysis/sets/trend_view.h"

#include "render/plots/canvas.h"
#include "render/round_step.h"
#include "ui/common/widgets.h"

#include <QHelpEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace rondo {
namespace {

constexpr int meanSteps = 5;
constexpr int mostGridSteps = 5;
constexpr double trendText = 12;

} // namespace

TrendView::TrendView(QWidget* parent) : QWidget(parent) {
    setDescription(this, tr("From match to match"), tr("Click a bar to watch what lies behind it."));
    setMinimumHeight(200);
    setCursor(Qt::PointingHandCursor);
}

void TrendView::setSteps(std::vector<Step> steps, Figure figure, const QString& team) {
    steps_ = std::move(steps);
    figure_ = figure;
    team_ = team;
    update();
}

QRectF TrendView::field() const {
    return QRectF(rect()).adjusted(48, 28, -8, -22);
}

QRectF TrendView::columnOf(int step, int side) const {
    const double slot = field().width() / double(steps_.size());
    const double width = std::min(0.4 * slot, 44.0);
    return {field().left() + slot * (step + 0.5) + (side - 1) * width, field().top(), width, field().height()};
}

std::optional<std::pair<int, int>> TrendView::barAt(QPointF point) const {
    for (int step = 0; step < std::ssize(steps_); ++step)
        for (const int side : {0, 1})
            if (columnOf(step, side).contains(point) &&
                !std::isnan(steps_[std::size_t(step)].values[std::size_t(side)]))
                return std::pair(step, side);
    return std::nullopt;
}

bool TrendView::event(QEvent* event) {
    const auto* help = event->type() == QEvent::ToolTip ? static_cast<QHelpEvent*>(event) : nullptr;
    const auto bar = help ? barAt(help->pos()) : std::nullopt;
    if (!bar)
        return QWidget::event(event);
    const Step& step = steps_[std::size_t(bar->first)];
    const QStringList lines{step.description, team_ + ": " + figure_.format(step.values[0]),
                            step.opponent + ": " + figure_.format(step.values[1])};
    QToolTip::showText(help->globalPos(), plainToolTip(lines.join('\n')), this);
    return true;
}

void TrendView::mouseReleaseEvent(QMouseEvent* event) {
    if (const auto bar = barAt(event->position()); bar && event->button() == Qt::LeftButton)
        emit picked(bar->first, bar->second);
}

void TrendView::paintKey(QPainter& painter) const {
    const Palette& colours = Palette::of(palette());
    const TeamColours sides = teamColours({}, colours);
    std::vector<std::pair<QString, QColor>> entries{{team_, sides.home}, {tr("Opponent"), sides.away}};
    if (steps_.size() > meanSteps)
        entries.emplace_back(tr("Mean of the last five"), colours.text);
    double left = field().left();
    for (const auto& [text, colour] : entries) {
        const TextStyle style{trendText, colour, QFont::DemiBold};
        paintText(painter, {left, 0, style.widthOf(text) + 2, 20}, text, style);
        left += style.widthOf(text) + 18;
    }
}

void TrendView::paintEvent(QPaintEvent*) {
    const Palette& colours = Palette::of(palette());
    const TeamColours sides = teamColours({}, colours);
    double low = 0;
    double high = 0;
    for (const Step& step : steps_) {
        low = std::fmin(low, std::fmin(step.values[0], step.values[1]));
        high = std::fmax(high, std::fmax(step.values[0], step.values[1]));
    }
    if (high == low)
        high = 1;
    const double grid = std::max(roundStep((high - low) / mostGridSteps), figure_->unit == Unit::Count ? 1.0 : 0.0);
    const auto first = int(std::floor(low / grid));
    const auto last = int(std::ceil(high / grid));
    const auto yOf = [&](double value) {
        return field().bottom() - field().height() * (value / grid - first) / (last - first);
    };

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintKey(painter);
    const TextStyle muted{trendText, colours.mutedText, QFont::Normal, Qt::AlignRight};
    for (int line = first; line <= last; ++line) {
        paintRule(painter, field().left(), field().right(), yOf(line * grid), colours.border);
        paintText(painter, {0, yOf(line * grid) - 9, field().left() - 6, 18}, figure_.format(line * grid), muted);
    }
    QPolygonF means;
    for (int index = 0; index < std::ssize(steps_); ++index) {
        const Step& step = steps_[std::size_t(index)];
        for (const int side : {0, 1}) {
            const QRectF column = columnOf(index, side);
            if (const double value = step.values[std::size_t(side)]; !std::isnan(value))
                painter.fillRect(
                    QRectF(QPointF(column.left(), yOf(value)), QPointF(column.right(), yOf(0))).normalized(),
                    side == 0 ? sides.home : withAlpha(sides.away, 0.75));
        }
        const double middle = columnOf(index, 1).left();
        if (const double slot = field().width() / double(steps_.size()); slot >= 20)
            paintText(painter, {middle - slot / 2, field().bottom() + 2, slot, 18},
                      slot >= 70 ? step.opponent : step.opponent.left(3), muted.aligned(Qt::AlignHCenter));
        double sum = 0;
        for (int earlier = std::max(0, index + 1 - meanSteps); earlier <= index; ++earlier)
            sum += steps_[std::size_t(earlier)].values[0];
        if (index + 1 >= meanSteps && !std::isnan(sum))
            means << QPointF(middle, yOf(sum / meanSteps));
    }
    painter.setPen(QPen(colours.text, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(means);
}

} // namespace rondo
