#pragma once

#include "base/error.h"
#include "match/clock.h"
#include "match/roster.h"

#include <string_view>

namespace rondo {

/// A fault in one row, frame or value. Whoever walks the file catches it and adds file and line.
class BadRecord : public Error {
public:
    using Error::Error;
    const char* where = nullptr; ///< in the text being parsed
};

inline QString toText(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), qsizetype(utf8.size()));
}

/// Without outer spaces, tabs, line ends and no-break spaces.
std::string_view trimmed(std::string_view text);
bool equalsIgnoringCase(std::string_view a, std::string_view b);
/// In quotation marks and cut to a length that suits a message.
QString quoted(std::string_view text);

/// Whether `text` is empty or a word for no value: NaN, NA, null, None, a dash.
bool meansMissing(std::string_view text);
/// A number as programs write it, and NaN where meansMissing(). Throws BadRecord.
double parseNumber(std::string_view text);
/// A number as people write it: with a decimal comma, grouped digits or a typographic minus. `decimalMark` is what the
/// rest of the file uses. Throws BadRecord, also where "1,234" could mean two things.
double parseTypedNumber(std::string_view text, char decimalMark);
/// Seconds, "63:12.4" or "1:03:12.4"; NaN where meansMissing(). Throws BadRecord.
double parseClock(std::string_view text, char decimalMark = '.');
/// ISO 8601 as microseconds since 1970; UTC where it names no offset.
std::optional<Micros> parseUtc(std::string_view text);

/// Throws BadRecord unless `seconds` is a possible time on a period's clock.
Micros checkedTime(double seconds);
/// Throws BadRecord unless `number` is 1 to 5.
int checkedPeriod(double number);

/// "7" for "07" and "7.0", which is what spreadsheets and data frames make of shirt numbers; other text stays.
QString shirtNumber(const QString& text);
/// "#DC0B21"
std::optional<Rgb> parseColour(const QString& text);

} // namespace rondo
