#pragma once

#include "ui/match/pitch/pitch_view.h"

class QComboBox;

namespace rondo {

/// The pitch with its controls: the layers, whom to follow, and which way round.
class PitchPane : public QWidget {
    Q_OBJECT
public:
    explicit PitchPane(Workspace& workspace, QWidget* parent = nullptr);

    PitchView& view() { return *view_; }
    /// Follows `player`, or nobody where they are followed already.
    void toggleFollowing(const PlayerKey& player);

private:
    QWidget* makeLayersButton();
    QWidget* makeTrailSlider();
    void listPlayers();
    std::optional<PlayerKey> followed() const;

    Workspace& workspace_;
    PitchView* view_;
    QComboBox* follow_;
    std::vector<PlayerKey> players_; ///< follow_'s entries after "nobody"
};

} // namespace rondo
