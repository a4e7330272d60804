#include "analysis/figures/heat_map.h"

#include "analysis/tactics/tracked_play.h"

#include <algorithm>

namespace rondo {

HeatMap::HeatMap(const Pitch& pitch, const std::vector<Point>& places, double blur)
    : cellSize_{pitch.length / (columns - 3), pitch.width / (rows - 3)}, cells_(columns * rows) {
    for (const Point place : places) {
        if (pitch.contains(place, 5)) {
            ++cells_[cellOf(place)];
            empty_ = false;
        }
    }
    if (empty_)
        return;
    blurAlong(1, columns, blur / cellSize_.x);
    blurAlong(columns, rows, blur / cellSize_.y);
    const double peak = *std::ranges::max_element(cells_);
    for (double& cell : cells_)
        cell /= peak;
}

std::size_t HeatMap::cellOf(Point place) const {
    const auto index = [](double cells, std::size_t count) {
        return std::size_t(std::clamp(cells + double(count) / 2, 1.0, double(count - 2)));
    };
    return index(place.y / cellSize_.y, rows) * columns + index(place.x / cellSize_.x, columns);
}

Point HeatMap::centreOf(std::size_t cell) const {
    const std::size_t row = cell / columns;
    return {(double(cell % columns) - (columns - 1) / 2.0) * cellSize_.x,
            (double(row) - (rows - 1) / 2.0) * cellSize_.y};
}

void HeatMap::blurAlong(std::size_t stride, std::size_t count, double deviation) {
    std::vector<double> weights(std::size_t(3 * deviation) + 1);
    for (std::size_t offset = 0; offset < weights.size(); ++offset)
        weights[offset] = std::exp(-0.5 * std::pow(double(offset) / deviation, 2));
    std::vector<double> blurred(cells_.size());
    for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
        const std::size_t index = cell / stride % count;
        for (std::size_t offset = 0; offset < weights.size() && cells_[cell] > 0; ++offset) {
            if (index > offset)
                blurred[cell - offset * stride] += cells_[cell] * weights[offset];
            if (offset > 0 && index + offset + 1 < count)
                blurred[cell + offset * stride] += cells_[cell] * weights[offset];
        }
    }
    cells_ = std::move(blurred);
}

double HeatMap::at(Point place) const {
    return cells_[cellOf(place)];
}

// Marching squares. A crossing is named by the cell above the level and the neighbour below it; going round a square,
// each crossing out of the warm part is joined to the next one back in.
std::vector<HeatMap::Outline> HeatMap::contour(double level) const {
    using Crossing = std::pair<std::size_t, std::size_t>;
    std::map<Crossing, Crossing> next;
    for (std::size_t cell = 0; cell + columns + 1 < cells_.size(); ++cell) {
        const std::array corners{cell, cell + 1, cell + columns + 1, cell + columns};
        const auto warm = [&](std::size_t corner) { return cells_[corners[corner % 4]] > level; };
        for (std::size_t out = 0; out < 4; ++out) {
            if (!warm(out) || warm(out + 1))
                continue;
            std::size_t in = out + 2;
            while (!warm(in))
                ++in;
            next[{corners[out], corners[(out + 1) % 4]}] = {corners[in % 4], corners[(in - 1) % 4]};
        }
    }
    std::vector<Outline> outlines;
    while (!next.empty()) {
        Outline& outline = outlines.emplace_back();
        for (auto step = next.extract(next.begin()); step; step = next.extract(step.mapped())) {
            const auto [above, below] = step.key();
            const double share = (cells_[above] - level) / (cells_[above] - cells_[below]);
            outline.push_back(centreOf(above) + (centreOf(below) - centreOf(above)) * share);
        }
    }
    return outlines;
}

HeatMap eventHeat(const MatchFacts& facts, const EventList& events) {
    std::vector<Point> places;
    for (const Event* event : events)
        if (event->setPiece != SetPiece::KickOff)
            places.push_back(facts.of(*event).from);
    return {facts.match().pitch, places, 4.5};
}

HeatMap positionHeat(const Match& match, Team team, const Filter& filter) {
    std::vector<Point> places;
    for (const Period& period : match.periods) {
        const PeriodTracks* tracks = match.tracks(period.number());
        if (!tracks || period.number() == shootOutPeriod)
            continue;
        const int sign = match.attackSign(team, period.number());
        const std::vector<std::size_t> frames = framesInPlay(*tracks, match.pitch, oneSecond);
        for (const PlayerTrack& track : tracks->players) {
            if (track.key.team != team || !filter.covers(track.key, period.number()) ||
                (filter.players.empty() && keepsGoal(match, *tracks, track)))
                continue;
            for (const std::size_t frame : frames)
                if (const Point place = track.at(frame); place.known())
                    places.push_back(place * sign);
        }
    }
    return {match.pitch, places, 3};
}

} // namespace rondo
