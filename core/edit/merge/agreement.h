#pragma once

#include "detect/evaluate/scoring.h"
#include "edit/merge/their_work.h"

namespace rondo {

/// How far two analysts' labels of one kind agree. Mine are the gold of `counts` and theirs the detections; F1 is the
/// same either way round.
struct KindAgreement {
    QString kind; ///< kindTitle(), or empty for all kinds together
    Counts counts;
    double medianGap = unknownValue; ///< seconds between the two labels of an event
};

struct Agreement {
    Stretches compared;
    std::vector<KindAgreement> kinds; ///< by name, then all together; empty where nothing was compared
};

/// Compares what each of us made or accepted. Two labels agree where they are of one kind, within a second, and name no
/// other team or player. It compares the stretches that we both marked as fully labelled; for one who marked none, in
/// each period the time from their first label to their last. `theirs` has been through conformTo().
Agreement agreementOf(const Match& mine, const Match& theirs);

/// The headings, and a row of cells for each kind.
QList<QStringList> agreementTable(const Agreement& agreement);

} // namespace rondo
