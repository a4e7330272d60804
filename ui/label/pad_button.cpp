#include "ui/label/pad_button.h"

#include "render/palette.h"
#include "ui/common/widgets.h"

#include <QKeySequence>
#include <QPainter>

namespace rondo {

PadButton::PadButton(const Face& face, QWidget* parent) : QPushButton(parent) {
    setCheckable(true);
    setAutoDefault(false);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setFace(face);
}

PadButton::Face PadButton::faceOf(const PadItem& item, const MatchSetup& match, const QPalette& palette) {
    const auto tintOf = [&](Team team) {
        return team == Team::None ? QColor() : teamColours(match, Palette::of(palette)).of(team);
    };
    if (const auto* code = std::get_if<Code>(&item.content))
        return {codeTitle(*code), teamCodeTitle(*code), code->key, tintOf(code->team),
                code->colour ? QColor(*code->colour) : QColor()};
    if (const auto* descriptor = std::get_if<Descriptor>(&item.content)) {
        const QString title = descriptorTitle(descriptor->button);
        return {.title = title,
                .name = descriptor->group.isEmpty() ? title : tr("%1: %2").arg(codeTitle(descriptor->group), title),
                .key = descriptor->button.key,
                .describes = true};
    }
    const Team team = std::get<Team>(item.content);
    const QString title = tr("Players of %1").arg(match.teamName(team));
    return {.title = title, .name = title, .tint = tintOf(team), .centred = true};
}

void PadButton::setFace(const Face& face) {
    if (face == face_)
        return;
    face_ = face;
    const QString key = QKeySequence(face.key).toString(QKeySequence::NativeText);
    setDescription(this, face.name, key.isEmpty() ? face.name : QStringLiteral("%1 (%2)").arg(face.name, key));
    update();
}

void PadButton::paintEvent(QPaintEvent* /*event*/) {
    const Palette& colours = Palette::of(palette());
    const QColor lit = face_.stripe.isValid() ? face_.stripe : face_.tint.isValid() ? face_.tint : colours.accent;
    const bool isLit = isChecked() || isDown();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.45);
    painter.setPen(hasFocus() ? colours.accent : underMouse() ? colours.mutedText : colours.border);
    painter.setBrush(isLit ? lit : face_.tint.isValid() ? withAlpha(face_.tint, 0.2) : colours.raised);
    if (face_.describes && !isLit)
        painter.setBrush(Qt::NoBrush);
    const double radius = face_.describes ? 11 : 5;
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    if (face_.stripe.isValid())
        painter.fillRect(QRect(2, 5, 3, height() - 10), face_.stripe);

    QRect box =
        face_.centred ? rect().adjusted(1, 0, -1, 0) : rect().adjusted(face_.stripe.isValid() ? 8 : 6, 0, -4, 0);
    if (!face_.key.isEmpty()) {
        const QString shift = QKeySequence(Qt::SHIFT | Qt::Key_A).toString(QKeySequence::NativeText).chopped(1);
        const QString key =
            QKeySequence(face_.key).toString(QKeySequence::NativeText).replace(shift, QStringLiteral("⇧"));
        painter.setFont(rondoFont(10, QFont::DemiBold));
        painter.setPen(isLit ? textColourOn(lit) : colours.accent);
        painter.drawText(box, Qt::AlignVCenter | Qt::AlignRight, key);
        box.setWidth(box.width() - painter.fontMetrics().horizontalAdvance(key) - 3);
    }
    // A long title is set smaller, and on a tall button wrapped, before it is cut.
    for (int size = height() > 30 ? 13 : 12; size >= 9; --size) {
        painter.setFont(rondoFont(size));
        if (painter.fontMetrics().horizontalAdvance(face_.title) <= box.width() || height() > 50)
            break;
    }
    painter.setPen(isLit ? textColourOn(lit) : colours.text);
    painter.drawText(
        box, int(face_.centred ? Qt::AlignCenter : Qt::AlignVCenter) | (height() > 50 ? Qt::TextWordWrap : 0),
        height() > 50 ? face_.title : painter.fontMetrics().elidedText(face_.title, Qt::ElideRight, box.width() + 1));
}

int PadGrid::rowHeight() const {
    return std::clamp(width / 14, 28, 36);
}

double PadGrid::columnWidth() const {
    return double(width + gap) / padColumns;
}

QRect PadGrid::rectOf(const PadPlace& place) const {
    const int left = qRound(place.column * columnWidth());
    return {left, place.row * rowHeight(), qRound((place.column + place.width) * columnWidth()) - left - gap,
            place.height * rowHeight() - gap};
}

} // namespace rondo
