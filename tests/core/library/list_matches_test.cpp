#include "library/open/resolve.h"
#include "tests/core/library/season_folder.h"
#include <QDir>
#include <map>

using namespace rondo;
using namespace rondo::test;

class ListMatchesTest : public QObject {
    Q_OBJECT

    /// "NAME: FILE FILE" for each match.
    static QStringList listed(const std::map<QString, QByteArray>& files) {
        const QString folder = seasonFolder(files);
        QStringList lines;
        for (ListedMatch match : listMatches({folder})) {
            match.paths.sort();
            lines << match.name + ": " + match.paths.join(' ').remove(folder + '/');
        }
        return lines;
    }

private slots:
    void thePartsOfOneMatchStayTogether() {
        QCOMPARE(listed({{"tracking/cup_half1.csv", someTracking},
                         {"tracking/cup_half_2.csv", someTracking},
                         {"events/labels.csv", someEvents},
                         {"README.txt", "notes"}}),
                 QStringList{"cup: events/labels.csv tracking/cup_half1.csv tracking/cup_half_2.csv"});
    }

    void eachFolderIsAMatch() {
        QCOMPARE(listed({{"1/2/tracking.csv", someTracking},
                         {"1/2/gold.csv", someEvents},
                         {"2/1/tracking.csv", someTracking},
                         {"2/1/what happened.csv", someEvents},
                         {"3/gold.csv", someEvents}}),
                 QStringList({"1_2: 1/2/gold.csv 1/2/tracking.csv", "2_1: 2/1/tracking.csv 2/1/what happened.csv",
                              "3: 3/gold.csv"}));
    }

    void filesInOneFolderPairByTheirNames() {
        QCOMPARE(listed({{"North-South tracking.csv", someTracking},
                         {"South-North tracking.csv", someTracking},
                         {"North-East tracking.csv", someTracking},
                         {"events south-north.csv", someEvents},
                         {"events North-South.csv", someEvents},
                         {"events North-West.csv", someEvents}}),
                 QStringList({"North_East: North-East tracking.csv",
                              "North_South: North-South tracking.csv events North-South.csv",
                              "North_West: events North-West.csv",
                              "South_North: South-North tracking.csv events south-north.csv"}));
    }

    void filesInFoldersByKindPairByTheirIds() {
        QCOMPARE(listed({{"events/7.xml", someOptaEvents},
                         {"events/77.xml", someOptaEvents},
                         {"lineups/srml-8-77.xml", someLineUps},
                         {"lineups/srml-8-7.xml", someLineUps},
                         {"competitions.xml", "<list/>"}}),
                 QStringList({"7: events/7.xml lineups/srml-8-7.xml", "77: events/77.xml lineups/srml-8-77.xml"}));
    }

    void aListOfMatchesGoesToThoseThatItNames() {
        const auto listOf = [](const QByteArray& id) {
            return "[{\"match_id\":" + id + ",\"home_team\":{\"home_team_name\":\"North\"}}]";
        };
        QCOMPARE(listed({{"events/7.csv", someEvents},
                         {"events/8.csv", someEvents},
                         {"matches/1/7.json", listOf("8")},
                         {"matches/1/2.json", listOf("9")}}),
                 QStringList({"7: events/7.csv", "8: events/8.csv matches/1/7.json"}));
    }

    void aSpoiltFileIsListedWhereItIsNamedLikeAMatch() {
        QCOMPARE(listed({{"first/tracking.csv", someTracking},
                         {"b/tracking.csv", ""},
                         {"c/photo.jpg", "picture"},
                         {"old.rondo", "spoilt"}}),
                 QStringList({"b: b/tracking.csv", "first: first/tracking.csv", "old: old.rondo"}));
    }

    void namesDifferEvenWhereLetterCaseDoesNotCount() {
        QCOMPARE(listed({{"a b/tracking.csv", someTracking}, {"A b.rondo", ""}}),
                 QStringList({"A b: A b.rondo", "a b_2: a b/tracking.csv"}));
    }

    void everyPublicSampleIsOneMatch() {
        REQUIRE_SHARED_DATA();
        QCOMPARE(listMatches({sharedPath("data/labelled/last-row")}).size(), 19u);
        for (const char* name :
             {"cdf", "epts", "events-opta", "events-sportec", "metrica-csv", "pff", "secondspectrum", "signality",
              "skillcorner", "sportec", "statsperform", "tracab-dat", "tracab-json", "../statsbomb/final-2005"}) {
            const QString folder = sharedPath("data/formats/") + '/' + name;
            const std::vector<ListedMatch> matches = listMatches({folder});
            QVERIFY2(matches.size() == 1 && matches[0].paths.size() == QDir(folder).entryList(QDir::Files).size(),
                     name);
        }
    }
};

RONDO_TEST(ListMatchesTest)
#include "list_matches_test.moc"
