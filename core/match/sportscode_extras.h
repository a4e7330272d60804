#pragma once

#include "match/event.h"

#include <QMap>

namespace rondo {

/// What imported Sportscode files hold beyond events and codes, kept so that an export loses nothing.
struct SportscodeExtras {
    struct Row {
        std::vector<int> rgb; ///< red, green and blue from 0 to 65535; shorter where the file gives no colour
        QString xml;          ///< the row's other elements

        std::optional<Rgb> colour() const;
        bool operator==(const Row&) const = default;
    };

    QString file;                     ///< XML of the other top-level elements, such as SESSION_INFO
    QMap<QString, Row> rows;          ///< by code
    QMap<QString, QString> instances; ///< by instanceKey(): XML of an instance's other elements
    QMap<QString, Micros> lengths;    ///< by instanceKey(): how long a tag was that now stands for a built-in type

    /// The code is part of it, because ids repeat between the rows of some files.
    static QString instanceKey(const Event& event) { return event.providerId + '\n' + event.code; }
    bool operator==(const SportscodeExtras&) const = default;
};

} // namespace rondo
