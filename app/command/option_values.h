#pragma once

#include "app/command/command.h"
#include "match/clock.h"
#include "match/names.h"

#include <QStringList>
#include <set>

namespace rondo::cli {

// The kinds of value that several commands take. Each function throws UsageError for a value that is not of its kind.

/// Says that `option` takes `allowed`, and not `value`.
[[noreturn]] void refuseValue(const QString& option, const QString& allowed, const QString& value);

std::optional<int> wholeNumberOf(const Arguments& arguments, const QString& option, int low, int high);
/// From PERIOD:SECONDS.
std::optional<Moment> momentOf(const Arguments& arguments, const QString& option);
/// That of --seed.
std::uint64_t seedOf(const Arguments& arguments, std::uint64_t usual = 1);
/// Whether --out is a folder that exists, or ends in a slash.
bool outIsFolder(const Arguments& arguments);

/// A list may be given by repeating its option, or with commas.
QStringList listedWords(const Arguments& arguments, const QString& option);

/// "pass, reception, shot", for help and messages.
template <class Enum>
QString keyList() {
    QStringList keys;
    for (const Named<Enum>& named : allNamed<Enum>())
        keys << named.key;
    keys.removeAll("");
    return keys.join(", ");
}

template <class Enum>
std::set<Enum> listedValues(const Arguments& arguments, const QString& option) {
    std::set<Enum> values;
    for (const QString& word : listedWords(arguments, option)) {
        const std::optional<Enum> value = fromKey<Enum>(word);
        if (!value || word.trimmed().isEmpty())
            refuseValue(option, keyList<Enum>(), word);
        values.insert(*value);
    }
    return values;
}

} // namespace rondo::cli
