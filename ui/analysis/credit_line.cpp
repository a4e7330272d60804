#include "ui/analysis/credit_line.h"

#include "analysis/threat/threat_model.h"
#include "analysis/xg/match_xg.h"
#include "base/language.h"
#include "base/tr.h"
#include "render/palette.h"
#include "ui/common/widgets.h"

namespace rondo {

QLabel* makeCreditLine() {
    QLabel* line = makeParagraph();
    line->setFont(rondoFont(11));
    return line;
}

QString modelCredits(std::span<const MatchShots> matches, const XgModel& model, bool showsThreat) {
    const ThreatModelPtr threat = ThreatModel::inUse();
    QString xg = matches.empty() ? QString() : xgCredit(matches, model.credit());
    if (!showsThreat)
        return xg;
    if (!threat->credits.isEmpty() && threat->credits == model.origin.credits && xg.contains(model.credit()))
        return xg.replace(model.credit(),
                          Tr::tr("xG and xT models: %1").arg(translatedCredits(threat->credits).join(' ')));
    return (xg + ' ' + threat->credit()).trimmed();
}

} // namespace rondo
