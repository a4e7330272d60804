#pragma once

#include "match/roster.h"

#include <QPushButton>

namespace rondo {

/// Shows a colour, or that none is chosen, and asks for another when clicked.
class ColourButton : public QPushButton {
    Q_OBJECT
public:
    ColourButton(std::optional<Rgb> colour, const QString& name, QWidget* parent = nullptr);

    std::optional<Rgb> colour() const { return colour_; }
    void setColour(std::optional<Rgb> colour);

private:
    std::optional<Rgb> colour_;
};

} // namespace rondo
