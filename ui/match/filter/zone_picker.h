#pragma once

#include "match/counted_match.h"
#include "render/pitch_transform.h"

#include <QWidget>

namespace rondo {

/// A small pitch on which a zone is dragged out. A click clears it.
class ZonePicker : public QWidget {
    Q_OBJECT
public:
    explicit ZonePicker(QWidget* parent = nullptr);

    void setZone(const Pitch& pitch, const std::optional<Zone>& zone);

signals:
    void drawn(const std::optional<rondo::Zone>& zone);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    PitchTransform transform() const { return {pitch_, rect()}; }
    std::optional<Zone> zoneUpTo(QPointF corner) const;

    Pitch pitch_;
    std::optional<Zone> zone_;
    QPointF anchor_;
};

/// Thirds, halves and penalty areas, by name.
std::vector<std::pair<QString, Zone>> namedZones(const Pitch& pitch);

} // namespace rondo
