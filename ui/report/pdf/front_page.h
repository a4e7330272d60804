#pragma once

#include "ui/report/pdf/page_flow.h"

// What the first page of every report has.
namespace rondo::report {

/// The banner's dark ground, with the kind of report, a line below it, and the club's logo unless that is null.
void paintBannerTop(QPainter& painter, const QRectF& area, const QImage& logo, const QString& kind,
                    const QString& occasion);

/// Nothing where they are blank.
void addNotes(PageFlow& flow, const QString& notes);

} // namespace rondo::report
