#include "match/layers.h"

#include <QCoreApplication>

namespace rondo {

template <>
std::span<const Named<Layer>> allNamed() {
    static constexpr Named<Layer> names[] = {
        {Layer::PitchControl, "pitch_control", QT_TRANSLATE_NOOP("Names", "Pitch control")},
        {Layer::Hulls, "hulls", QT_TRANSLATE_NOOP("Names", "Team outlines")},
        {Layer::UnitLines, "unit_lines", QT_TRANSLATE_NOOP("Names", "Unit lines")},
        {Layer::OffsideLine, "offside_line", QT_TRANSLATE_NOOP("Names", "Offside line")},
        {Layer::PassingLanes, "passing_lanes", QT_TRANSLATE_NOOP("Names", "Open passing lanes")},
        {Layer::Runs, "runs", QT_TRANSLATE_NOOP("Names", "Runs")},
        {Layer::Trails, "trails", QT_TRANSLATE_NOOP("Names", "Trails")},
        {Layer::Numbers, "numbers", QT_TRANSLATE_NOOP("Names", "Shirt numbers")},
    };
    return names;
}

} // namespace rondo
