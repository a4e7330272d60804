#include "io/read/tables/table_formats.h"

#include "base/tr.h"

#include <QRegularExpression>

namespace rondo {

QString foreignUnit(const TableHeader& header) {
    static const QRegularExpression seconds("^(s|secs?|seconds?|.*:ss.*|)$");
    static const QRegularExpression metres("^(m|met(re|er)s?|)$");
    for (const QString key : {"time", "end_time", "x", "y", "z", "end_x", "end_y"})
        if (const QString unit = header.units.value(header.column(key));
            !unit.contains(key.endsWith("time") ? seconds : metres))
            return Tr::tr("column %1 is in “%2”, but times must be in seconds and places in metres").arg(key, unit);
    return {};
}

} // namespace rondo
