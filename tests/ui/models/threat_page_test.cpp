#include "tests/core/library/small_league.h"
#include "tests/ui/analysis/shots/shown_page.h"
#include "tests/ui/fresh_start.h"
#include "ui/common/theme.h"
#include "ui/models/threat/threat_page.h"

#include <QSignalSpy>

using namespace rondo;
using namespace rondo::test;

class ThreatPageTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() { applyTheme(Palette::dark()); }
    void cleanup() { startAfresh(); }

    void aClubTrainsItsOwnModelAndGoesBack() {
        const QString folder = scratchPath("season");
        QDir().mkpath(folder);
        for (int day = 1; day <= 25; ++day)
            writeProject(QString("%1/%2.rondo").arg(folder).arg(day), leagueMatch("Reds", "Blues", day));
        ShownPage<ThreatPage> desk;
        desk.pressAndChoose("On a folder…", folder);
        VERIFY_CONTAINS(shownText(desk.page), "from 25 matches");
        VERIFY_CONTAINS(shownText(desk.page), "The model in use: log loss");
        desk.press("Use this model");
        QCOMPARE(ThreatModel::inUse()->matches.size(), 25U);
        desk.press("Built-in");
        QCOMPARE(ThreatModel::inUse(), ThreatModel::load());
    }

    void tooFewMatchesAndALostFileAreReported() {
        ShownPage<ThreatPage> desk;
        QSignalSpy failures(&desk.workspace, &Workspace::failed);
        desk.press("Train on the library");
        VERIFY_CONTAINS(failures.value(0).value(0).toString(), "at least 300 shots");
        desk.workspace.setThreatModelPath(scratchPath("gone.rondo-model"));
        desk.settle();
        VERIFY_CONTAINS(failures.value(1).value(0).toString(), "gone.rondo-model");
        QCOMPARE(ThreatModel::inUse(), ThreatModel::load());
    }
};

RONDO_TEST(ThreatPageTest)
#include "threat_page_test.moc"
