#include "analysis/xg/xg_study.h"

#include "base/error.h"
#include "base/tr.h"

namespace rondo {
namespace {

constexpr std::size_t explainedShots = 500;

} // namespace

XgStudy trainAndStudy(std::vector<MatchShots> matches, const XgTrainingOptions& options, const XgTest& test,
                      const Progress& progress) {
    std::vector<MatchShots> heldOut = test.holdsOut ? takeTestMatches(matches) : std::vector<MatchShots>();
    const auto hasShots = [](const MatchShots& match) { return std::ranges::any_of(match.shots, isScorable); };
    if (test.holdsOut && (std::ranges::none_of(heldOut, hasShots) || std::ranges::none_of(matches, hasShots)))
        throw Error(Tr::tr("These matches do not divide into some to train on and some to test on. Add more, or train "
                           "without holding any out."));
    const bool refits = test.holdsOut && test.refits;
    const double trained = refits ? 0.44 : 0.94;
    const auto model = std::make_shared<XgModel>(trainXg(matches, options, progress.part(0, trained)));
    XgStudy study{model, std::nullopt,
                  explainModel(*model, test.holdsOut ? heldOut : matches, explainedShots,
                               progress.part(trained, trained + 0.06))};
    if (!test.holdsOut)
        return study;
    study.evaluation = evaluateXg(*model, heldOut, test.inUse.get());
    if (refits) {
        std::ranges::move(heldOut, std::back_inserter(matches));
        *model = trainXg(matches, options, progress.part(trained + 0.06, 1));
    }
    model->origin.testShots = study.evaluation->shots;
    model->origin.reliability = reliabilityCurve(study.evaluation->rows.front().forecasts);
    return study;
}

XgStudy studyModel(const XgModelPtr& model, const std::vector<MatchShots>& matches, const Progress& progress) {
    return {model, evaluateXg(*model, matches), explainModel(*model, matches, explainedShots, progress)};
}

} // namespace rondo
