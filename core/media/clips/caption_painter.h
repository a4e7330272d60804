#pragma once

#include "match/match.h"

#include <QPainter>

namespace rondo {

/// Paints a clip's title and note with the match clock, in the corner where they hide least. Once there has been time
/// to read them, only the clock stays until the clip next stands still.
class CaptionPainter {
public:
    /// `avoided` is what the caption should not cover. It changes corner only to get out of the way.
    void paint(QPainter& painter, const QRectF& area, const MatchSetup& match, const Clip& clip,
               const Clip::Instant& instant, const QList<QRectF>& avoided);

private:
    QRectF place(const QRectF& area, QSizeF size, const QList<QRectF>& avoided);

    Stretch span_; ///< of the clip that was painted last
    int corner_ = 0;
};

/// Fills `area` with a title and smaller text below it, as for a title slide.
void paintSlide(QPainter& painter, const QRectF& area, const QString& title, const QString& text);
/// One line along the top of `area`.
void paintNotice(QPainter& painter, const QRectF& area, const QString& text);

} // namespace rondo
