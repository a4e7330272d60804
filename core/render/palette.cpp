#include "render/palette.h"

#include <QPalette>

namespace rondo {
namespace {

using LinearRgb = std::array<double, 3>;

LinearRgb linearOf(const QColor& colour) {
    const auto linear = [](double channel) { return std::pow(channel, 2.2); };
    return {linear(colour.redF()), linear(colour.greenF()), linear(colour.blueF())};
}

double luminanceOf(const QColor& colour) {
    const LinearRgb rgb = linearOf(colour);
    return 0.2126 * rgb[0] + 0.7152 * rgb[1] + 0.0722 * rgb[2];
}

double contrastOf(const QColor& a, const QColor& b) {
    const double ratio = (luminanceOf(a) + 0.05) / (luminanceOf(b) + 0.05);
    return std::max(ratio, 1 / ratio);
}

/// Lightens or darkens `colour`, keeping its hue, until it shows on `palette`'s grass and panes.
QColor visibleOn(QColor colour, const Palette& palette) {
    // Names are written in these colours. A white kit would turn the grey of what is faint, so it is drawn in ink.
    const double leastContrast = palette.isDark ? 2.2 : 3;
    const LinearRgb rgb = linearOf(colour);
    if (!palette.isDark && std::ranges::min(rgb) > 0.6 * std::ranges::max(rgb) && luminanceOf(colour) > 0.15)
        return {0x2b333d};
    while (contrastOf(colour, palette.grass) < leastContrast) {
        const float lightness = colour.lightnessF() + (palette.isDark ? 0.02F : -0.02F);
        colour = QColor::fromHslF(colour.hslHueF(), colour.hslSaturationF(), std::clamp(lightness, 0.0F, 1.0F));
    }
    return colour.toRgb();
}

} // namespace

const Palette& Palette::dark() {
    static const Palette palette{.isDark = true,
                                 .window = 0x101418,
                                 .surface = 0x181d23,
                                 .raised = 0x242b33,
                                 .border = 0x303943,
                                 .text = 0xe7ebef,
                                 .mutedText = 0x98a4b1,
                                 .accent = 0x35c79a,
                                 .good = 0x35c79a,
                                 .warning = 0xf2c14e,
                                 .bad = 0xf2706b,
                                 .grass = 0x1b3a2e,
                                 .grassStripe = 0x1e4033,
                                 .lines = 0x7fa394,
                                 .ball = 0xffffff};
    return palette;
}

const Palette& Palette::light() {
    static const Palette palette{.isDark = false,
                                 .window = 0xeef1f4,
                                 .surface = 0xffffff,
                                 .raised = 0xf3f5f7,
                                 .border = 0xd3d9e0,
                                 .text = 0x18202a,
                                 .mutedText = 0x5c6875,
                                 .accent = 0x0b8563,
                                 .good = 0x0b8563,
                                 .warning = 0xa86d00,
                                 .bad = 0xc23631,
                                 .grass = 0xe4efe6,
                                 .grassStripe = 0xdce9df,
                                 .lines = 0x8aa694,
                                 .ball = 0xffffff};
    return palette;
}

const Palette& Palette::of(const QPalette& widgetPalette) {
    return widgetPalette.color(QPalette::Active, QPalette::WindowText).lightness() > 128 ? dark() : light();
}

double colourDistance(const QColor& a, const QColor& b) {
    // Normal vision, then protanopia and deuteranopia after Viénot, Brettel and Mollon (1999): red and green
    // collapse into one mix.
    const auto seen = [](const QColor& colour, double redShare) {
        LinearRgb rgb = linearOf(colour);
        if (redShare > 0)
            rgb[0] = rgb[1] = std::lerp(rgb[1], rgb[0], redShare);
        for (double& channel : rgb)
            channel = std::pow(channel, 1 / 2.2);
        return rgb;
    };
    double least = 1;
    for (const double redShare : {0.0, 0.112, 0.293}) {
        const LinearRgb first = seen(a, redShare);
        const LinearRgb second = seen(b, redShare);
        least = std::min(least,
                         std::hypot(first[0] - second[0], first[1] - second[1], first[2] - second[2]) / std::sqrt(3));
    }
    return least;
}

TeamColours teamColours(const MatchSetup& match, const Palette& palette) {
    constexpr double leastDistance = 0.24;
    const QColor blue = palette.isDark ? 0x58a6ff : 0x1f6fd0;
    const QColor orange = palette.isDark ? 0xff9f43 : 0xdf7010;
    const auto own = [&](std::size_t side, const QColor& fallback) {
        const std::optional<Rgb>& colour = match.teams[side].colour;
        return colour ? visibleOn(QColor(*colour), palette) : fallback;
    };
    TeamColours colours{own(0, blue), own(1, orange), palette.mutedText};
    if (colourDistance(colours.home, colours.away) < leastDistance) {
        const bool keepsHome = match.teams[0].colour.has_value();
        const QColor& kept = keepsHome ? colours.home : colours.away;
        (keepsHome ? colours.away : colours.home) =
            colourDistance(kept, blue) > colourDistance(kept, orange) ? blue : orange;
    }
    return colours;
}

QColor textColourOn(const QColor& background) {
    return luminanceOf(background) > 0.22 ? QColor(0x101418) : QColor(Qt::white);
}

QColor withAlpha(QColor colour, double alpha) {
    colour.setAlphaF(float(std::clamp(alpha, 0.0, 1.0)));
    return colour;
}

QFont rondoFont(double pixelSize, QFont::Weight weight) {
    QFont font(QStringLiteral("Inter"));
    font.setStyleHint(QFont::SansSerif);
    font.setPixelSize(std::max(1, qRound(pixelSize)));
    font.setWeight(weight);
    return font;
}

} // namespace rondo
