#include "render/palette.h"
#include "tests/support/test.h"
#include "ui/common/team_name.h"

#include <QFontMetrics>

using namespace rondo;

class TeamNameTest : public QObject {
    Q_OBJECT
private slots:
    void aLongNameGivesWayToItsOwnWord_data() {
        QTest::addColumn<QString>("other");
        QTest::addColumn<QString>("room");
        QTest::addColumn<QString>("shown");
        QTest::newRow("1. FC Nürnberg") << "Away"
                                        << "1. FC Nürnberg"
                                        << "1. FC Nürnberg";
        QTest::newRow("1. FC Köln 1948") << "Away"
                                         << "1. FC Köln"
                                         << "Köln";
        QTest::newRow("Fortuna Düsseldorf") << "Away"
                                            << "Fortuna"
                                            << "Fortuna";
        QTest::newRow("Manchester United") << "Manchester City"
                                           << "Manchester"
                                           << "United";
    }

    void aLongNameGivesWayToItsOwnWord() {
        QFETCH(QString, other);
        QFETCH(QString, room);
        MatchSetup match;
        match.teams = {TeamInfo{QTest::currentDataTag()}, TeamInfo{other}};
        const QFontMetrics metrics(rondoFont(12));
        QTEST(fittedTeamName(match, Team::Home, metrics, metrics.horizontalAdvance(room)), "shown");
    }
};

RONDO_TEST(TeamNameTest)
#include "team_name_test.moc"
