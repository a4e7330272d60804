#include "io/text/values.h"

#include "base/tr.h"
#include "io/text/limits.h"
#include "match/geometry.h"

#include <QDateTime>
#include <QRegularExpression>

#include <fast_float/fast_float.h>

namespace rondo {
namespace {

std::optional<double> wholeNumberOf(std::string_view text, char decimalMark) {
    double value = 0;
    const fast_float::parse_options options(fast_float::chars_format::general, decimalMark);
    const auto result = fast_float::from_chars_advanced(text.data(), text.data() + text.size(), value, options);
    if (result.ec != std::errc() || result.ptr != text.data() + text.size())
        return std::nullopt;
    return std::isfinite(value) ? value : unknownValue;
}

BadRecord notANumber(std::string_view text) {
    return BadRecord(Tr::tr("%1 is not a number").arg(quoted(text)));
}

} // namespace

std::string_view trimmed(std::string_view text) {
    const auto isSpace = [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; };
    constexpr std::string_view noBreakSpace = "\xC2\xA0";
    while (!text.empty() && (isSpace(text.front()) || text.starts_with(noBreakSpace)))
        text.remove_prefix(isSpace(text.front()) ? 1 : 2);
    while (!text.empty() && (isSpace(text.back()) || text.ends_with(noBreakSpace)))
        text.remove_suffix(isSpace(text.back()) ? 1 : 2);
    return text;
}

bool equalsIgnoringCase(std::string_view a, std::string_view b) {
    return a.size() == b.size() &&
           (a.empty() || qstrnicmp(a.data(), qsizetype(a.size()), b.data(), qsizetype(b.size())) == 0);
}

QString quoted(std::string_view text) {
    constexpr std::size_t longest = 40;
    static const QRegularExpression control("\\p{Cc}");
    return u'“' + toText(text.substr(0, longest)).replace(control, " ") + (text.size() > longest ? "…”" : "”");
}

bool meansMissing(std::string_view text) {
    constexpr std::array words{"nan", "na", "n/a", "#n/a", "<na>", "null", "none", "\\n", "-", "–", "—"};
    return text.empty() || std::ranges::any_of(words, [&](const char* word) { return equalsIgnoringCase(text, word); });
}

double parseNumber(std::string_view text) {
    text = trimmed(text);
    if (const std::optional<double> value = wholeNumberOf(text, '.'))
        return *value;
    if (meansMissing(text))
        return unknownValue;
    throw notANumber(text);
}

double parseTypedNumber(std::string_view text, char decimalMark) {
    if (const std::optional<double> value = wholeNumberOf(text, decimalMark))
        return *value;
    if (meansMissing(text))
        return unknownValue;
    static const QRegularExpression lead("^'?\\+?");
    static const QRegularExpression spacedGroups("(?<=\\d)[ '’\\x{A0}\\x{202F}\\x{2009}](?=\\d{3}(?!\\d))");
    static const QRegularExpression ambiguous("^-?[1-9]\\d{0,2}[.,]\\d{3}$");
    static const QRegularExpression grouped("^-?[1-9]\\d{0,2}([.,])\\d{3}(\\1\\d{3})*(?!\\1)[.,]\\d+$");
    constexpr std::size_t longest = 64;
    if (text.size() > longest)
        throw notANumber(text);
    QString digits = toText(text).remove(lead).remove(spacedGroups).replace(u'−', '-');
    if (ambiguous.match(digits).hasMatch() && !digits.contains(decimalMark))
        throw BadRecord(
            Tr::tr("%1 could be a decimal or a number of thousands; save the table without thousands separators")
                .arg(quoted(text)));
    if (const QRegularExpressionMatch groups = grouped.match(digits); groups.hasMatch())
        digits.remove(groups.captured(1));
    if (const std::optional<double> value = wholeNumberOf(digits.replace(',', '.').toStdString(), '.'))
        return *value;
    throw notANumber(text);
}

double parseClock(std::string_view text, char decimalMark) {
    const std::size_t lastColon = text.rfind(':');
    if (lastColon == std::string_view::npos)
        return parseTypedNumber(text, decimalMark);
    const auto notATime = [&] {
        return BadRecord(
            Tr::tr("%1 is not a time; write seconds, or minutes and seconds as 63:12.4").arg(quoted(text)));
    };
    const auto part = [&](std::string_view digits, double below) {
        const std::optional<double> value =
            wholeNumberOf(digits, digits.find(',') == std::string_view::npos ? '.' : ',');
        if (!value || digits.front() == '-' || !(*value < below))
            throw notATime();
        return *value;
    };
    const bool negative = text.front() == '-';
    const std::string_view larger = text.substr(negative, lastColon - negative);
    const std::size_t colon = larger.find(':');
    const double minutes = colon == std::string_view::npos ? part(larger, limits::seconds)
                                                           : 60 * part(larger.substr(0, colon), limits::seconds) +
                                                                 part(larger.substr(colon + 1), 60);
    return (negative ? -1 : 1) * (60 * minutes + part(text.substr(lastColon + 1), 60));
}

std::optional<Micros> parseUtc(std::string_view text) {
    static const QRegularExpression fraction("(?<=:\\d\\d)[.,](\\d+)");
    QString whole = toText(trimmed(text).substr(0, 64));
    const double part = ("0." + fraction.match(whole).captured(1)).toDouble();
    whole.remove(fraction).replace(' ', 'T');
    constexpr qsizetype withoutOffset = 19;
    const QDateTime time = QDateTime::fromString(whole.size() == withoutOffset ? whole + 'Z' : whole, Qt::ISODate);
    if (whole.size() < withoutOffset || !time.isValid())
        return std::nullopt;
    return time.toSecsSinceEpoch() * oneSecond + fromSeconds(part);
}

Micros checkedTime(double seconds) {
    if (std::isnan(seconds))
        throw BadRecord(Tr::tr("the time is missing"));
    if (std::abs(seconds) > limits::seconds)
        throw BadRecord(
            Tr::tr("the time %1 s lies beyond the limit of %2 s").arg(seconds).arg(limits::seconds, 0, 'f', 0));
    return fromSeconds(seconds);
}

int checkedPeriod(double number) {
    if (std::isnan(number))
        throw BadRecord(Tr::tr("the period is missing"));
    if (number < 1 || number > shootOutPeriod || number != std::floor(number))
        throw BadRecord(Tr::tr("the period is %1; it must be 1 to 5").arg(number));
    return int(number);
}

QString shirtNumber(const QString& text) {
    static const QRegularExpression number("^0?(\\d{1,2})$|^(\\d+)[.,]0+$");
    const QRegularExpressionMatch match = number.match(text);
    return match.hasMatch() ? match.captured(match.lastCapturedIndex()) : text;
}

std::optional<Rgb> parseColour(const QString& text) {
    bool valid = false;
    const Rgb colour = text.right(6).toUInt(&valid, 16);
    return valid && text.size() == 7 && text.startsWith('#') ? std::optional(colour) : std::nullopt;
}

} // namespace rondo
