#include "base/format.h"

#include "base/tr.h"

#include <cmath>

namespace rondo {

QString unknownText() {
    return QStringLiteral("–");
}

QString formatNumber(double value, int decimals, const QLocale& locale) {
    if (!std::isfinite(value))
        return unknownText();
    const bool roundsToZero = std::abs(value) * std::pow(10, decimals) < 0.5;
    return locale.toString(roundsToZero ? 0.0 : value, 'f', decimals);
}

QString formatCompact(double value) {
    return std::isfinite(value) ? QLocale().toString(value, 'g', 4) : unknownText();
}

QString formatPercent(double share, int decimals) {
    return std::isfinite(share) ? formatNumber(100 * share, decimals) + QLocale().percent() : unknownText();
}

QString formatXg(double xg) {
    return formatNumber(xg, 2);
}

QString formatMetres(double metres, int decimals) {
    return std::isfinite(metres) ? Tr::tr("%1 m").arg(formatNumber(metres, decimals)) : unknownText();
}

QString formatSeconds(double seconds, int decimals) {
    return std::isfinite(seconds) ? Tr::tr("%1 s").arg(formatNumber(seconds, decimals)) : unknownText();
}

QString formatPair(const QString& home, const QString& away) {
    const auto side = [](const QString& text) { return text == unknownText() ? QStringLiteral("?") : text; };
    return side(home) + QStringLiteral(" – ") + side(away);
}

QString formatScore(const std::array<int, 2>& goals) {
    return formatPair(QString::number(goals[0]), QString::number(goals[1]));
}

} // namespace rondo
