#pragma once

#include "match/match.h"
#include "match/names.h"

#include <QImage>
#include <QPageSize>

namespace rondo {

enum class ReportSection : std::uint8_t {
    Summary,
    LineUps,
    Timeline,
    WithBall,
    Passing,
    Territory,
    WithoutBall,
    Transitions,
    SetPieces,
    Shots,
    Moments,
    Players,
    Load,
    TeamFigures,
    Models,
    PlayerPages ///< last, so that its pages can be taken off and handed out
};

template <>
std::span<const Named<ReportSection>> allNamed();

/// All but the pages per player.
std::set<ReportSection> usualSections();

struct ReportOptions {
    QPageSize::PageSizeId paper = QPageSize::A4;
    std::set<ReportSection> sections = usualSections();
    QImage clubLogo;
    QImage dataLogo; ///< of the data's publisher, where its terms ask for one
    QString notes;
    QString credit;       ///< for data whose files do not name their publisher
    QString detectorPath; ///< empty for the built-in one, as is the next
    QString xgModelPath;
    Layers layers;        ///< drawn in the stills
    bool isBrief = false; ///< two pages for the squad, in place of `sections`
};

/// Null for an empty path. Throws Error for a file that is no image, or one of over 100 megapixels.
QImage readLogo(const QString& path);

} // namespace rondo
