#include "analysis/tactics/tactics.h"

#include <algorithm>

namespace rondo {

MeanShape Tactics::meanShape(Team team, const std::function<bool(const ShapeSample&)>& wanted) const {
    MeanShape mean{0, 0, 0, 0, 0, 0};
    for (const ShapeSample& sample : shapes) {
        if (sample.team != team || !wanted(sample))
            continue;
        ++mean.samples;
        mean.lineHeight += sample.lineHeight;
        mean.length += sample.length;
        mean.width += sample.width;
        mean.defenceGap += sample.defenceGap;
        mean.attackGap += sample.attackGap;
    }
    if (mean.samples == 0)
        return {};
    for (double* sum : {&mean.lineHeight, &mean.length, &mean.width, &mean.defenceGap, &mean.attackGap})
        *sum /= mean.samples;
    return mean;
}

const Formation* Tactics::mainFormation(Team team, bool withBall) const {
    std::map<QString, double> seconds;
    for (const Formation& formation : formations)
        if (formation.team == team && formation.withBall == withBall)
            seconds[formation.name] += formation.seconds;
    const auto rank = [&](const Formation& formation) { return std::pair(seconds[formation.name], formation.seconds); };
    const Formation* main = nullptr;
    for (const Formation& formation : formations)
        if (formation.team == team && formation.withBall == withBall && (!main || rank(formation) > rank(*main)))
            main = &formation;
    return main;
}

const SetPieceFacts* Tactics::setPieceOf(const Event& moment) const {
    const auto found = std::ranges::find(setPieces, moment.id, &SetPieceFacts::moment);
    return found == setPieces.end() ? nullptr : &*found;
}

const PassOptions* Tactics::optionsAt(const Event& pass) const {
    const auto found = std::ranges::lower_bound(passOptions, pass.id, {}, &PassOptions::pass);
    return found != passOptions.end() && found->pass == pass.id ? &*found : nullptr;
}

const Tactics& tacticsOf(const CountedMatch& match) {
    static const Tactics none;
    return match.measured && match.measured->tactics ? *match.measured->tactics : none;
}

} // namespace rondo
