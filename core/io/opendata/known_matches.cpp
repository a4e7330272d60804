#include "base/tr.h"
#include "io/opendata/catalogue.h"
#include <array>

namespace rondo {
namespace {

struct FigshareFile {
    int id;
    const char* md5;
};

struct DflMatch {
    const char* id;
    int division;
    const char* date;
    const char* title;
    std::array<FigshareFile, 3> files; ///< match information, events, positions
};

// clang-format off
constexpr std::array<DflMatch, 7> dflList{{
    {"J03WOH", 2, "2022-08-26", "Fortuna Düsseldorf – SSV Jahn Regensburg",
     {{{51643478, "b9710781d400dd812f62b0a6e3d7bce8"}, {51643499, "ab66e51512f39d06f49f27dd3b4c2f40"},
       {51643520, "3efff25a86a61768e7d253b4bba137a3"}}}},
    {"J03WOY", 2, "2022-09-10", "Fortuna Düsseldorf – F.C. Hansa Rostock",
     {{{51643481, "7b021e577fca917a63111d55cc29ae5b"}, {51643502, "64b1be01d6ff6848168efebd56f344b9"},
       {51643523, "4e1063e0a0ae499920cf68ac1aa3ab4e"}}}},
    {"J03WPY", 2, "2022-10-15", "Fortuna Düsseldorf – 1. FC Nürnberg",
     {{{51643487, "65a4568e4f374af94d3c1015cbc7c4f5"}, {51643505, "f68482441d38723d69f244f896482803"},
       {51643526, "e56ff1336a334f8da51110fbe7cab764"}}}},
    {"J03WQQ", 2, "2022-11-05", "Fortuna Düsseldorf – FC St. Pauli",
     {{{51643484, "5979209af316a914ce57347d0633df6c"}, {51643508, "b7e9d82af4034539d802319be6c57776"},
       {51643529, "9105bad987191d3c3c362c1fce9a4fcd"}}}},
    {"J03WR9", 2, "2022-11-11", "Fortuna Düsseldorf – 1. FC Kaiserslautern",
     {{{51643490, "5e2d580d3d8ed97e32959de90d04992b"}, {51643511, "c13bc5efa5eca4a022cc678210b87d5f"},
       {51643532, "e060bb7d7a5a3bfbd15bbf9bc631024d"}}}},
    {"J03WMX", 1, "2023-05-27", "1. FC Köln – FC Bayern München",
     {{{51643475, "bc5d5b21dbcf36aa30f4cd0428309f6b"}, {51643493, "2d88e180a1f63c7e4157feb980fc7255"},
       {51643514, "e4273a2adf5dbd9d4ec42def2f01905c"}}}},
    {"J03WN1", 1, "2023-05-27", "VfL Bochum 1848 – Bayer 04 Leverkusen",
     {{{51643472, "37b0f85588c0acfb995fe633c7ac2e0d"}, {51643496, "83e8ed7ea8e8ebbbdc61f61ac3534008"},
       {51643517, "bacb2f609c1d1b0bfc906f6b9d4109f2"}}}},
}};
// clang-format on

std::vector<RemoteMatch> metricaMatches() {
    std::vector<RemoteMatch> matches;
    for (const int game : {1, 2, 3}) {
        RemoteMatch match{QString("Sample_Game_%1").arg(game), Tr::tr("Metrica sample game %1").arg(game)};
        const auto add = [&](const char* ending, qint64 size) {
            const QString name = match.key + '_' + ending;
            match.files.push_back(
                {name,
                 {"https://raw.githubusercontent.com/metrica-sports/sample-data/master/data/" + match.key + '/' + name},
                 size});
        };
        if (game < 3) {
            add("RawEventsData.csv", 150'000);
            add("RawTrackingData_Home_Team.csv", 32'000'000);
            add("RawTrackingData_Away_Team.csv", 32'000'000);
        } else {
            add("metadata.xml", 80'000);
            add("events.json", 1'700'000);
            add("tracking.txt", 53'000'000);
        }
        matches.push_back(match);
    }
    return matches;
}

std::vector<RemoteMatch> dflMatches() {
    constexpr std::array kinds{"02_01_matchinformation", "03_02_events_raw", "04_03_positions_raw_observed"};
    constexpr std::array sizes{12'000, 700'000, 370'000'000};
    std::vector<RemoteMatch> matches;
    for (const DflMatch& listed : dflList) {
        RemoteMatch match{listed.id, listed.title, listed.date};
        for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
            const QString name =
                QString("DFL_%1_DFL-COM-00000%2_DFL-MAT-%3.xml").arg(kinds[kind]).arg(listed.division).arg(listed.id);
            // PySport's copy comes first because figshare often turns programs away; the checksums are figshare's.
            match.files.push_back({name,
                                   {"https://huggingface.co/datasets/pysport/idsse-data/resolve/main/" + name,
                                    QString("https://ndownloader.figshare.com/files/%1").arg(listed.files[kind].id)},
                                   sizes[kind],
                                   listed.files[kind].md5});
        }
        matches.push_back(match);
    }
    return matches;
}

} // namespace

std::vector<RemoteMatch> knownMatches(Publisher publisher) {
    if (publisher == Publisher::Metrica)
        return metricaMatches();
    return publisher == Publisher::Dfl ? dflMatches() : std::vector<RemoteMatch>();
}

} // namespace rondo
