#pragma once

#include "analysis/xg/xg_model.h"
#include "learn/metrics.h"

#include <QJsonObject>

namespace rondo {

/// A model's scores on shots with a known outcome, penalties aside.
struct XgEvaluation {
    struct Row {
        QString key; ///< "model", "uncalibrated", "in_use", "provider", "base_rate", "as_on_tracking" or "place_only"
        QString title;
        std::vector<Forecast> forecasts;
        ForecastScores scores;
    };

    std::size_t matches = 0;
    std::size_t shots = 0;
    std::size_t goals = 0;
    std::size_t trainedMatches = 0; ///< of those given; they are left out unless there is no other
    bool onTrainingData = false;
    std::vector<Row> rows;        ///< the provider's only where it rates every shot
    MeanInterval againstProvider; ///< the model's log loss less the provider's, paired by shot and resting on matches
    /// The same against the model in use, on the matches that neither was trained on; unknown where there are none.
    MeanInterval againstInUse;
    std::size_t seenByInUse = 0; ///< how many of the scored matches the model in use was trained on
    QString credit;

    /// Null where there is no such row.
    const Row* find(QStringView key) const;
    /// Sentences on what was scored, and on how the model compares with the provider.
    QStringList summary() const;
    /// Whether to change to this model, in a sentence or two; empty where it was not set against the one in use.
    QString verdict() const;
    /// Column titles, then a line for each row, with the numbers in `locale`.
    std::vector<QStringList> table(const QLocale& locale) const;
    QJsonObject toJson() const;
};

/// Scores `inUse` beside it, unless that is null. Throws Error where no shot can be scored.
XgEvaluation evaluateXg(const XgModel& model, const std::vector<MatchShots>& matches, const XgModel* inUse = nullptr);

} // namespace rondo
