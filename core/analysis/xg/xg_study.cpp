#include "analysis/xg/xg_study.h"

#include "base/error.h"
#include "base/tr.h"

namespace rondo {
namespace {

constexpr std::size_t explainedShots = 500;

} // namespace

XgStudy trainAndStudy(std::vector<MatchShots> matches, const XgTrainingOptions& options, bool holdOut,
                      const Progress& progress) {
    const std::vector<MatchShots> test = holdOut ? takeTestMatches(matches) : std::vector<MatchShots>();
    const auto hasShots = [](const MatchShots& match) { return std::ranges::any_of(match.shots, isScorable); };
    if (holdOut && (std::ranges::none_of(test, hasShots) || std::ranges::none_of(matches, hasShots)))
        throw Error(Tr::tr("These matches do not divide into some to train on and some to test on. Add more, or train "
                           "without holding any out."));
    const auto model = std::make_shared<XgModel>(trainXg(matches, options, progress.part(0, 0.94)));
    if (!holdOut)
        return {model, std::nullopt, explainModel(*model, matches, explainedShots, progress.part(0.94, 1))};
    XgStudy study = studyModel(model, test, progress.part(0.94, 1));
    model->origin.testShots = study.evaluation->shots;
    model->origin.reliability = reliabilityCurve(study.evaluation->rows.front().forecasts);
    return study;
}

XgStudy studyModel(const XgModelPtr& model, const std::vector<MatchShots>& matches, const Progress& progress) {
    return {model, evaluateXg(*model, matches), explainModel(*model, matches, explainedShots, progress)};
}

} // namespace rondo
