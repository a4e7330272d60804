#pragma once

#include "match/pad_items.h"

#include <QPushButton>

namespace rondo {

struct MatchSetup;

/// A button of the code window: its title on the left and its key on the right. Whether it is checked follows the
/// match, not the click.
class PadButton : public QPushButton {
    Q_OBJECT
public:
    struct Face {
        QString title;
        QString name; ///< the accessible one, which tells it from its neighbours
        QString key;
        QColor tint;   ///< a team's colour; may be invalid
        QColor stripe; ///< the code's own colour; may be invalid
        bool centred = false;
        bool describes = false; ///< a descriptor is drawn in outline, to tell it from a code of the same name

        bool operator==(const Face&) const = default;
    };

    PadButton(const Face& face, QWidget* parent);

    static Face faceOf(const PadItem& item, const MatchSetup& match, const QPalette& palette);
    void setFace(const Face& face);

protected:
    void nextCheckState() override {}
    void paintEvent(QPaintEvent* event) override;

private:
    Face face_;
};

/// The cells of the code window in a widget of `width` pixels.
struct PadGrid {
    int width = 0;

    int rowHeight() const;
    double columnWidth() const;
    /// Less the gaps between buttons.
    QRect rectOf(const PadPlace& place) const;
    static constexpr int gap = 3;
};

} // namespace rondo
