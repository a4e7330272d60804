#pragma once

#include <QString>

#include <stdexcept>

namespace rondo {

/// A failure to show to the user as it is: translated, and naming its cause.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}

    /// "FILE: CAUSE"
    static Error inFile(const QString& file, const QString& cause);
    /// "FILE, line N: CAUSE"; lines count from 1.
    static Error atLine(const QString& file, qint64 line, const QString& cause);

    QString message() const { return QString::fromUtf8(what()); }
};

/// Unwinds work that the user has stopped. Not an Error, so that a batch which goes on past errors still stops.
class Cancelled : public std::exception {};

} // namespace rondo
