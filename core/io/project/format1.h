#pragma once

#include <QJsonObject>

// Turns the rows of a project of format 1, which Rondo 0.1.0 wrote, into those of format 2. The tracks did not change.

namespace rondo {

QJsonObject setupFromFormat1(QJsonObject setup);
QJsonObject eventFromFormat1(QJsonObject event);

} // namespace rondo
