#include "learn/calibration.h"

#include "learn/stored_numbers.h"

namespace rondo {

ScoreCalibration ScoreCalibration::fit(std::span<const float> scores, std::span<const float> labels) {
    if (scores.empty())
        return {};
    // Platt's targets stop short of 0 and 1, which keeps the slope finite.
    const double positives = std::accumulate(labels.begin(), labels.end(), 0.0);
    const double negatives = double(labels.size()) - positives;
    const auto target = [&](std::size_t i) {
        return labels[i] > 0 ? (positives + 1) / (positives + 2) : 1 / (negatives + 2);
    };
    const auto lossOf = [&](const ScoreCalibration& trial) {
        double loss = 0;
        for (std::size_t i = 0; i < scores.size(); ++i) {
            const double z = trial.logOdds(scores[i]);
            loss += std::max(z, 0.0) + std::log1p(std::exp(-std::abs(z))) - target(i) * z;
        }
        return loss;
    };

    ScoreCalibration best{0, std::log((positives + 1) / (negatives + 1))};
    double bestLoss = lossOf(best);
    for (int iteration = 0; iteration < 100; ++iteration) {
        double bySlope = 0, byOffset = 0, slopeCurve = 1e-6, offsetCurve = 1e-6, mixedCurve = 0;
        for (std::size_t i = 0; i < scores.size(); ++i) {
            const double p = best.probability(scores[i]);
            bySlope += (p - target(i)) * scores[i];
            byOffset += p - target(i);
            slopeCurve += p * (1 - p) * scores[i] * scores[i];
            mixedCurve += p * (1 - p) * scores[i];
            offsetCurve += p * (1 - p);
        }
        const double determinant = slopeCurve * offsetCurve - mixedCurve * mixedCurve;
        const double slopeStep = (offsetCurve * bySlope - mixedCurve * byOffset) / determinant;
        const double offsetStep = (slopeCurve * byOffset - mixedCurve * bySlope) / determinant;
        const double before = bestLoss;
        for (int halving = 0; halving < 16 && bestLoss == before; ++halving) {
            const double share = std::ldexp(1.0, -halving);
            const ScoreCalibration trial{best.slope - share * slopeStep, best.offset - share * offsetStep};
            if (const double loss = lossOf(trial); loss < bestLoss) {
                best = trial;
                bestLoss = loss;
            }
        }
        if (before - bestLoss < 1e-9 * before)
            break;
    }
    return best;
}

QCborMap ScoreCalibration::toCbor() const {
    return {{"slope", slope}, {"offset", offset}};
}

ScoreCalibration ScoreCalibration::fromCbor(const QCborMap& stored) {
    const ScoreCalibration loaded{stored["slope"].toDouble(NAN), stored["offset"].toDouble(NAN)};
    requireSoundModel(std::isfinite(loaded.slope) && std::isfinite(loaded.offset));
    return loaded;
}

} // namespace rondo
