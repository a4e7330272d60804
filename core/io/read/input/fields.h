#pragma once

#include "io/text/scan_number.h"
#include "io/text/values.h"

namespace rondo {

/// parseNumber(), but quick for a plain decimal. A character that is no digit must follow `text`.
inline double quickNumber(std::string_view text) {
    const char* at = text.data();
    double value = 0;
    return !text.empty() && scanDecimal(at, value) && at == text.data() + text.size() ? value : parseNumber(text);
}

/// Walks a provider's line of fields, which any of ",", ";" and ":" may end. The line is part of a Block.
class Fields {
public:
    explicit Fields(std::string_view line) : at_(line.data()), end_(line.data() + line.size()) {}

    bool atEnd() const { return at_ >= end_; }
    /// Steps over the next character where it is `expected`.
    bool skip(char expected) {
        const bool found = at_ < end_ && *at_ == expected;
        at_ += found;
        return found;
    }
    /// What ended the last field; 0 for the line's end.
    char separator() const { return separator_; }

    std::string_view text() {
        const char* const start = at_;
        while (at_ < end_ && !isSeparator(*at_))
            ++at_;
        const std::string_view field(start, std::size_t(at_ - start));
        separator_ = at_ < end_ ? *at_++ : '\0';
        return field;
    }

    /// NaN where empty. Throws BadRecord.
    double number() {
        const char* next = at_;
        double value = 0;
        if (at_ >= end_ || !scanDecimal(next, value) || !isSeparator(*next))
            return parseNumber(text());
        separator_ = *next;
        at_ = next + 1;
        return value;
    }

    /// Passes over the fields that are left of a group joined by commas.
    void finishGroup() {
        while (separator_ == ',')
            text();
    }

private:
    static bool isSeparator(char c) { return c == ',' || c == ';' || c == ':'; }

    const char* at_;
    const char* end_;
    char separator_ = '\0';
};

} // namespace rondo
