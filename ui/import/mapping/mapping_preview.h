#pragma once

#include "match/match.h"

#include <QWidget>

class QLabel;
class QSlider;

namespace rondo {

/// A pitch with one frame of a match, and a slider through all of its frames.
class MappingPreview : public QWidget {
    Q_OBJECT
public:
    explicit MappingPreview(QWidget* parent = nullptr);

    /// Null for an empty pitch.
    void setMatch(MatchPtr match);
    const MatchPtr& match() const { return match_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Moment> shownMoment() const;
    void showFrame();

    MatchPtr match_;
    QSlider* frame_;
    QLabel* clock_;
};

} // namespace rondo
