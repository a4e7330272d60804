#include "learn/trial.h"

#include "base/format.h"
#include "base/tr.h"

namespace rondo {

bool isHeldOut(const QString& providerId, std::uint32_t fingerprint) {
    bool numeric = false;
    const qulonglong id = providerId.toULongLong(&numeric);
    return (numeric ? id : fingerprint) % 5 == 1;
}

QString verdictOnNewModel(const MeanInterval& lossLessInUse, std::size_t seenByInUse) {
    if (std::isnan(lossLessInUse.low))
        return seenByInUse > 0
                   ? Tr::tr("No verdict: the model in use was trained on these matches, so its scores flatter it.")
                   : Tr::tr("No verdict: too few matches were held out.");
    const QString verdict = lossLessInUse.high < 0  ? Tr::tr("Better than the model in use.")
                            : lossLessInUse.low > 0 ? Tr::tr("Worse than the model in use: keep that one.")
                                                    : Tr::tr("These matches cannot tell it from the model in use.");
    QStringList sentences{verdict, Tr::tr("Log loss less that model's: %1, with a 95% interval from %2 to %3.")
                                       .arg(formatNumber(lossLessInUse.mean, 4), formatNumber(lossLessInUse.low, 4),
                                            formatNumber(lossLessInUse.high, 4))};
    if (seenByInUse > 0)
        sentences
            << Tr::tr("Matches left out of this because the model in use was trained on them: %L1.").arg(seenByInUse);
    return sentences.join(' ');
}

} // namespace rondo
