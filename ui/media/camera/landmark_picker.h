#pragma once

#include "match/match.h"
#include "match/pitch_markings.h"
#include "render/pitch_transform.h"

#include <QWidget>

namespace rondo {

/// A small pitch on which a landmark is chosen, by a click or with the arrow keys. It shows the tracked players and
/// the way that the home team attacks, by which the ends can be told apart.
class LandmarkPicker : public QWidget {
    Q_OBJECT
public:
    struct Marked {
        Point place;
        bool isWrong = false;
    };

    LandmarkPicker(MatchPtr match, std::optional<Moment> moment, QWidget* parent = nullptr);

    /// They are numbered from 1. `chosen` may be unknown.
    void setMarked(std::vector<Marked> marked, Point chosen);
    /// Turns the pitch half round.
    void setFlipped(bool flipped);
    bool flipped() const { return flipped_; }
    PitchTransform transform() const { return {match_->pitch, rect(), flipped_, 5}; }
    /// Of the landmark nearest to `place`.
    QString nameAt(Point place) const;

signals:
    void picked(rondo::Point place);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    const Landmark& nearestTo(Point place) const;

    MatchPtr match_;
    std::optional<Moment> moment_;
    std::vector<Landmark> landmarks_;
    std::vector<Marked> marked_;
    Point chosen_;
    Point cursor_{0, 0}; ///< the landmark that Space chooses
    bool flipped_ = false;
};

} // namespace rondo
