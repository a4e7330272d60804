#include "ui/common/colour_button.h"

#include "ui/common/icons.h"
#include "ui/common/widgets.h"

#include <QColorDialog>

namespace rondo {

ColourButton::ColourButton(std::optional<Rgb> colour, const QString& name, QWidget* parent) : QPushButton(parent) {
    setDescription(this, name);
    setAutoDefault(false);
    setColour(colour);
    connect(this, &QPushButton::clicked, this, [this, name] {
        if (const QColor chosen = QColorDialog::getColor(QColor(colour_.value_or(RGB_MASK)), this, name);
            chosen.isValid())
            setColour(chosen.rgb() & RGB_MASK);
    });
}

void ColourButton::setColour(std::optional<Rgb> colour) {
    colour_ = colour;
    setIcon(colour ? swatch(QColor(*colour)) : QIcon());
    setText(colour ? QString() : tr("Colour…"));
}

} // namespace rondo
