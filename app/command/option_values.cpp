#include "app/command/option_values.h"

#include "base/tr.h"

#include <QFileInfo>

namespace rondo::cli {

void refuseValue(const QString& option, const QString& allowed, const QString& value) {
    throw UsageError(Tr::tr("%1 takes %2, not “%3”").arg(option, allowed, value));
}

std::optional<int> wholeNumberOf(const Arguments& arguments, const QString& option, int low, int high) {
    const std::optional<double> number = arguments.number(option, low, high);
    if (number && *number != std::floor(*number))
        refuseValue(option, Tr::tr("a whole number"), arguments.text(option));
    return number ? std::optional(int(*number)) : std::nullopt;
}

std::optional<Moment> momentOf(const Arguments& arguments, const QString& option) {
    if (!arguments.has(option))
        return std::nullopt;
    const QString text = arguments.text(option);
    const QStringList parts = text.split(':');
    bool isNumber = false;
    const int period = parts.value(0).toInt();
    const double seconds = parts.value(1).toDouble(&isNumber);
    if (parts.size() != 2 || period < 1 || period > shootOutPeriod || !isNumber || !(std::abs(seconds) < 1e9))
        throw UsageError(Tr::tr("%1 takes PERIOD:SECONDS, such as 1:1425.5, not “%2”").arg(option, text));
    return Moment{period, fromSeconds(seconds)};
}

std::uint64_t seedOf(const Arguments& arguments, std::uint64_t usual) {
    constexpr double largest = 1e15; // a double holds each whole number up to here
    return std::uint64_t(arguments.number("--seed", 0, largest).value_or(double(usual)));
}

bool outIsFolder(const Arguments& arguments) {
    const QString out = arguments.text("--out");
    return out.endsWith('/') || QFileInfo(out).isDir();
}

QStringList listedWords(const Arguments& arguments, const QString& option) {
    return arguments.has(option) ? arguments.texts(option).join(',').split(',') : QStringList();
}

} // namespace rondo::cli
