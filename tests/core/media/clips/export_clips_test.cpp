#include "base/files.h"
#include "io/project/project_file.h"
#include "media/clips/export_clips.h"
#include "media/video/frame_reader.h"
#include "tests/support/full_disk.h"
#include "tests/support/test.h"
#include "tests/support/video/numbered_video.h"

using namespace rondo;
using namespace rondo::test;

class ExportClipsTest : public QObject {
    Q_OBJECT

    static constexpr ClipExport small{.height = 128};
    Match match_; ///< its video is 2 s ahead, and has keyframes 10 s apart

    static QStringList exportClips(const Match& match, const std::vector<Clip>& clips, const ClipExport& options,
                                   const QString& out, const Progress& progress = {}) {
        return rondo::exportClips({"Talk", clips}, ClipMatches::only(countMatch(match)), options, out, progress).paths;
    }

    static Clip clipOfSeconds(double begin, double end) {
        return {.span = {1, fromSeconds(begin), fromSeconds(end)}, .title = "<b>Ø'Neil</b>: 100%"};
    }

    static std::vector<int> counting(std::initializer_list<std::pair<int, int>> ranges) {
        std::vector<int> numbers;
        for (const auto& [first, last] : ranges)
            for (int number = first; number <= last; ++number)
                numbers.push_back(number);
        return numbers;
    }

    static double toneBetween(const std::vector<std::int16_t>& sound, double from, double to) {
        return pitchOfTone(std::span(sound).subspan(std::size_t(from * 48'000), std::size_t((to - from) * 48'000)));
    }

    static QStringList namesIn(const QString& folder) {
        return QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

private slots:
    void initTestCase() {
        const NumberedVideo video{400, "25", "-c:v libx264 -preset veryfast -sc_threshold 0 -g 250", true};
        match_.videos = {{video.writeTo(scratchPath("-i x.mp4")), 0, 16 * oneSecond, {{{{1, 0}, 2 * oneSecond}}}}};
        PeriodTracks tracks{.times = {0}};
        tracks.players.push_back({.key = {Team::Home, "6"}});
        for (std::size_t frame = 0; frame < 500; ++frame) {
            tracks.times.resize(frame + 1, Micros(frame) * 40'000);
            tracks.ball.set(frame, {0, 20});
            tracks.players[0].set(frame, {double(frame) / 10 - 25, 0});
        }
        match_.tracking = std::make_shared<Tracking>(Tracking{{tracks}});
        const auto add = [&](int second, EventType type, Team team, const QString& player, Outcome outcome) {
            match_.events.push_back({.at = {1, second * oneSecond},
                                     .type = type,
                                     .team = team,
                                     .player = player,
                                     .place = {second * 1.0, 0},
                                     .endPlace = {10, 0},
                                     .outcome = outcome});
        };
        add(3, EventType::Pass, Team::Home, "6", Outcome::Lost);
        add(6, EventType::Pass, Team::Away, "6", Outcome::Complete);
        add(9, EventType::Shot, Team::Home, "9", Outcome::Goal);
        match_.orderEvents();
        match_.coverContent();
    }

    void aReelHasExactlyTheMarkedFramesAndSound() {
        const QString out = scratchPath("-reel: 50%d.mp4");
        exportClips(match_, {clipOfSeconds(7.48, 8.6), clipOfSeconds(1, 1.52)}, small, out);
        QCOMPARE(numbersIn(out), counting({{237, 264}, {75, 87}}));
        const std::vector<std::int16_t> sound = soundIn(out);
        VERIFY_NEAR(double(sound.size()) / 48'000, 1.64, 0.025);
        for (const auto& [from, second] :
             {std::pair(0.0, 9), {0.495, 9}, {0.525, 10}, {1.095, 10}, {1.125, 3}, {1.615, 3}})
            VERIFY_NEAR(toneBetween(sound, from, from + 0.02), toneOf(second), 15);
        QCOMPARE(namesIn(QFileInfo(out).path()).size(), 1);
    }

    void anExportedClipIsToldFromARecording() {
        QVERIFY(!probeVideo(match_.videos[0].path).isExportedClip);
        for (const ClipGrouping grouping : {ClipGrouping::Reel, ClipGrouping::PerClip}) {
            ClipExport options = small;
            options.grouping = grouping;
            const QStringList paths = exportClips(match_, {clipOfSeconds(1, 1.2)}, options, scratchPath("a.mp4"));
            QVERIFY(probeVideo(paths[0]).isExportedClip);
        }
    }

    void otherRatesKeepEveryFrameOnce() {
        for (const QString rate : {"60", "30000/1001"}) {
            Match match = match_;
            match.videos[0].path = NumberedVideo{400, rate}.writeTo(scratchPath("a.mkv"));
            match.videos[0].duration = probeVideo(match.videos[0].path).duration;
            const std::vector<Micros> times = indexVideo(match.videos[0].path)->times;
            const QString out = scratchPath("reel.mp4");
            exportClips(match, {{.span = {1, times[202] - 2 * oneSecond, times[260] - 2 * oneSecond}}}, small, out);
            QCOMPARE(numbersIn(out), counting({{202, 259}}));
            exportClips(match, {{.span = {1, times[203] - 2'001'000, times[220] - 1'995'000}}}, small, out);
            QCOMPARE(numbersIn(out), counting({{202, 220}}));
        }
    }

    void aFreezeHoldsItsFrameInSilenceUnderItsDrawings() {
        Clip clip = clipOfSeconds(1, 1.4);
        clip.setFreeze({fromSeconds(1.2),
                        fromSeconds(0.4),
                        {{.kind = Drawing::Kind::Zone, .points = {{{0.1, 0.55}}, {{0.9, 0.85}}}, .colour = 0xFF0000}}});
        const QString out = scratchPath("reel.mp4");
        exportClips(match_, {clip}, small, out);
        std::vector<int> expected = counting({{75, 84}});
        expected.insert(expected.begin() + 5, 10, 80);
        QCOMPARE(numbersIn(out), expected);
        const auto redness = [&](double seconds) {
            const QColor colour = frameOfVideo(out, fromSeconds(seconds)).pixelColor(96, 90);
            return colour.red() - colour.green();
        };
        QVERIFY(redness(0.2) > 50 && redness(0.56) > 50);
        QVERIFY(redness(0.16) < 15 && redness(0.6) < 15);
        QCOMPARE(toneBetween(soundIn(out), 0.25, 0.55), 0.0);
        VERIFY_NEAR(toneBetween(soundIn(out), 0.62, 0.78), toneOf(3), 5);
    }

    void aDrawingOnThePitchIsNotLostFromAReelOfVideo() {
        Clip clip = clipOfSeconds(1, 1.2);
        const Drawing zone{Drawing::Kind::Zone, Drawing::Surface::Pitch, {{{-45, 30}}, {{45, -30}}}, {}, 0xFF0000};
        clip.setFreeze({fromSeconds(1.08), fromSeconds(0.08), {zone}});
        const QString out = scratchPath("reel.mp4");
        exportClips(match_, {clip}, small, out);
        QCOMPARE(numbersIn(out), (std::vector{75, 76, -1, -1, 77, 78, 79}));
        const QColor colour = frameOfVideo(out, fromSeconds(0.08)).pixelColor(70, 30);
        QVERIFY(colour.red() > colour.green() + 20);
    }

    void aDrawingStaysWithTheCameraThatItWasMadeOn() {
        Match match = match_;
        match.videos.push_back(match.videos[0]);
        match.videos[1].angle = 1;
        match.videos[1].sync.points[0].video = 6 * oneSecond;
        Clip clip = clipOfSeconds(1, 1.2);
        clip.angle = 1;
        const Drawing zone{.kind = Drawing::Kind::Zone, .points = {{{0.1, 0.55}}, {{0.9, 0.85}}}, .colour = 0xFF0000};
        clip.setFreeze({.time = fromSeconds(1.08), .hold = fromSeconds(0.08), .drawings = {zone}, .angle = 0});
        const QString out = scratchPath("reel.mp4");
        const auto isDrawnOn = [&] {
            const QColor colour = frameOfVideo(out, fromSeconds(0.08)).pixelColor(96, 90);
            return colour.red() - colour.green() > 50;
        };
        exportClips(match, {clip}, small, out);
        QCOMPARE(numbersIn(out), (std::vector{175, 176, 77, 77, 177, 178, 179}));
        QVERIFY(isDrawnOn());

        match.videos.erase(match.videos.begin());
        exportClips(match, {clip}, small, out);
        QCOMPARE(numbersIn(out), (std::vector{175, 176, 177, 177, 177, 178, 179}));
        QVERIFY(!isDrawnOn());
    }

    void slidesSpeedAndZoomAreInTheReel() {
        Clip slow = clipOfSeconds(1, 1.12);
        slow.speed = 0.5;
        Clip fast = clipOfSeconds(2, 2.24);
        fast.speed = 2;
        const QString out = scratchPath("reel.mp4");
        exportClips(match_, {{.title = "Corners", .slide = fromSeconds(0.08)}, slow, fast}, small, out);
        QCOMPARE(numbersIn(out), (std::vector{-1, -1, 75, 75, 76, 76, 77, 77, 100, 102, 104}));
        QCOMPARE(toneBetween(soundIn(out), 0.1, 0.4), 0.0);

        Clip zoomed = clipOfSeconds(1, 1.04);
        zoomed.zoom = {2, {1, 0}};
        exportClips(match_, {zoomed}, {.captions = false, .height = 128}, out);
        const QImage quarter = frameOfVideo(match_.videos[0].path, 3 * oneSecond).copy(48, 0, 48, 32);
        const QImage shown = frameOfVideo(out, 0);
        for (int x = 3; x < 48; x += 6)
            VERIFY_NEAR(qGray(shown.pixel(4 * x + 2, 34)), qGray(quarter.pixel(x, 8)), 60);
    }

    void filesForPhonesAreSmaller() {
        Match match = match_;
        match.videos[0].path =
            NumberedVideo{4, "50", "-vf scale=1080:720 -preset ultrafast"}.writeTo(scratchPath("a.mp4"));
        match.videos[0].duration = probeVideo(match.videos[0].path).duration;
        const QString out = scratchPath("reel.mp4");
        exportClips(match, {clipOfSeconds(-2, -1.92)}, {.forPhones = true}, out);
        QCOMPARE(probeVideo(out).size, QSize(810, 540));
        QCOMPARE(numbersIn(out), (std::vector{0, 2}));
    }

    void aWebPageHoldsEachClipByPlayerAndKeepsNamesAsText() {
        Match match = match_;
        match.roster = {{.key = {Team::Home, "6"}, .name = "<b>Ø'Neil</b>%1"}};
        std::vector clips{Clip{.title = "</h2><script>", .slide = oneSecond}, clipOfSeconds(1, 1.08),
                          clipOfSeconds(2, 2.08), clipOfSeconds(3, 3.08)};
        clips[1].player = clips[3].player = {Team::Home, "6"};
        clips[2].note = "\"quoted\" & <img src=x>";
        const QString folder = scratchPath("page");
        exportClips(match, clips, {.grouping = ClipGrouping::WebPage, .height = 128}, folder);
        QCOMPARE(namesIn(folder), QString("01.jpg 01.mp4 02.jpg 02.mp4 03.jpg 03.mp4 index.html").split(' '));
        QCOMPARE(numbersIn(folder + "/02.mp4"), (std::vector{100, 101}));
        QCOMPARE(numberOn(QImage(folder + "/03.jpg")), 126);
        const QString page = QString::fromUtf8(readFile(folder + "/index.html", 1 << 20));
        for (const char* markup : {"<b>", "<script", "<img", "http", "//"})
            QVERIFY2(!page.contains(markup), markup);
        VERIFY_CONTAINS(page, QString("6 &lt;b&gt;Ø'Neil&lt;/b&gt;%1 (2)</label>"));
        VERIFY_CONTAINS(page, "&quot;quoted&quot; &amp; &lt;img src=x&gt;");
        QCOMPARE(page.count("<article class=\"p0\">"), 2);
    }

    void theVideoAndItsDrawingsKeepTheirColours() {
        for (const QString matrix : {"bt709", "smpte170m"}) {
            Match match = match_;
            const QString options = "-vf drawbox=c=0x3C9632:t=fill -preset ultrafast -colorspace " + matrix;
            match.videos[0].path = NumberedVideo{5, "25", options}.writeTo(scratchPath("a.mp4"));
            match.videos[0].duration = probeVideo(match.videos[0].path).duration;
            QVERIFY(indexVideo(match.videos[0])->hasPlainPlanes);
            Clip plain = clipOfSeconds(-2, -1.96);
            const Drawing arrow{.points = {{{0, 0.5}}, {{1, 0.5}}}, .colour = 0xE03080};
            plain.setFreeze({.time = plain.span.begin, .hold = 0, .drawings = {arrow}, .stay = oneSecond});
            Clip zoomed = plain; // which takes the way through RGB
            zoomed.zoom.factor = 1.1;
            const QString out = scratchPath("reel.mp4");
            exportClips(match, {plain, zoomed}, {.captions = false, .height = 668}, out);
            const QColor grass = frameOfVideo(match.videos[0].path, 0).pixelColor(9, 9);
            for (const Micros time : {0, 40'000}) {
                const QImage shown = frameOfVideo(out, time);
                for (const auto& [seen, expected] :
                     {std::pair(shown.pixelColor(500, 100), grass), {shown.pixelColor(500, 334), QColor(arrow.colour)}})
                    VERIFY_NEAR(std::hypot(seen.red() - expected.red(), seen.green() - expected.green(),
                                           seen.blue() - expected.blue()),
                                0, 12);
            }
        }
    }

    void titlesCanBeLeftOut() {
        for (const bool captions : {true, false}) {
            const QString out = scratchPath("reel.mp4");
            exportClips(match_, {clipOfSeconds(1, 1.2)}, {.captions = captions, .sound = false}, out);
            QCOMPARE(qGray(frameOfVideo(out, 0).pixel(12, 340)) < 90, captions);
            QVERIFY(!probeVideo(out).hasSound);
        }
    }

    void thePitchIsShownBesideTheVideoAndWhereThereIsNone() {
        const auto isGrass = [](const QColor& colour) { return colour.green() > colour.red() + 8; };
        const QString out = scratchPath("reel.mp4");
        exportClips(match_, {clipOfSeconds(1, 1.2)}, {.view = ClipView::Both, .height = 128}, out);
        const QImage both = frameOfVideo(out, 0);
        QCOMPARE(numberOn(both.copy(0, 0, 192, 128)), 75);
        QVERIFY(isGrass(both.pixelColor(192 + 60, 30)));

        exportClips(match_, {clipOfSeconds(13.8, 14.2)}, small, out);
        QCOMPARE(numberOn(frameOfVideo(out, fromSeconds(0.16))), 399);
        QVERIFY(isGrass(frameOfVideo(out, fromSeconds(0.2)).pixelColor(60, 30)));

        Match unfilmed = match_;
        unfilmed.videos.clear();
        exportClips(unfilmed, {clipOfSeconds(0, 0.2), clipOfSeconds(19, 19.2)}, {.height = 300}, out);
        const auto playerIsAt = [&](double seconds, double x) {
            const QImage picture = frameOfVideo(out, fromSeconds(seconds));
            return picture.pixelColor(picture.width() / 2 + int(x * 4) - 5, 150).blue() > 130;
        };
        QVERIFY(playerIsAt(0, -25) && !playerIsAt(0, 22.5) && playerIsAt(0.2, 22.5));
    }

    void cancellingOrFailingLeavesEverythingAsItWas() {
        const QString out = scratchFile("reel.mp4", "old");
        const QString folder = QFileInfo(out).path();
        const std::vector clips{clipOfSeconds(1, 1.2), clipOfSeconds(2, 3)};
        for (const ClipGrouping grouping : {ClipGrouping::Reel, ClipGrouping::PerClip}) {
            std::stop_source stop;
            const Progress progress(stop.get_token(), [&](double done) { done > 0.7 && stop.request_stop(); });
            QVERIFY_THROWS_EXCEPTION(Cancelled,
                                     exportClips(match_, clips, {.grouping = grouping, .height = 128},
                                                 grouping == ClipGrouping::Reel ? out : folder + "/new", progress));
        }
        Match moved = match_;
        moved.videos[0].path += ".gone";
        VERIFY_CONTAINS(errorOf([&] { exportClips(moved, clips, small, out); }), "has moved");
        moved.videos[0] = match_.videos[0];
        moved.videos[0].fingerprint = "1-0";
        VERIFY_CONTAINS(errorOf([&] { exportClips(moved, clips, small, out); }), "not the video that was synced");
        VERIFY_CONTAINS(errorOf([&] { exportClips(match_, clips, small, match_.videos[0].path); }), "own video");
        VERIFY_CONTAINS(errorOf([&] { exportClips(match_, clips, small, folder + "/no/reel.mp4"); }), "cannot write");
        QCOMPARE(namesIn(folder), QStringList{"reel.mp4"});
        QCOMPARE(readFile(out, 9), "old");
    }

    void aFullDiskKeepsEveryOldClip() {
        for (const bool sound : {true, false}) {
            ClipExport options = small;
            options.grouping = ClipGrouping::PerClip;
            options.sound = sound;
            const QString folder = scratchPath("clips");
            const auto write = [&] {
                exportClips(match_, {clipOfSeconds(1, 1.1), clipOfSeconds(2, 3)}, options, folder);
            };
            QCOMPARE(faultOnFullDisk(folder, write, sound ? 0 : 8), "");
        }
    }

    void theCommandExportsFiltersAndPlaylists() {
        Match match = match_;
        match.playlists = {{"Talk", {clipOfSeconds(5, 5.2)}}};
        const QString project = scratchPath("match.rondo");
        writeProject(project, match);
        const QString out = scratchPath("reel.mp4");
        const auto run = [&](const QString& options, const QString& to) {
            return runCli(QStringList{"clips", project, "--height", "128", "--out", to} + options.split(' '));
        };
        const QString brief = "--lead 0.08 --lag 0.12 ";
        QCOMPARE(run(brief + "--player 6 --team home --type pass,shot --outcome lost --period 1 --direction forward "
                             "--min-length 5 --max-length 9 --zone 0,-5,4,5 --source labelled",
                     out)
                     .err.count("Wrote"),
                 1);
        QCOMPARE(numbersIn(out), counting({{123, 127}}));
        QCOMPARE(run("--playlist Talk", out).exitCode, 0);
        QCOMPARE(numbersIn(out), counting({{175, 179}}));

        const QString players = scratchPath("players");
        QCOMPARE(run(brief + "--split player", players).exitCode, 0);
        QCOMPARE(namesIn(players), (QStringList{"Away 6.mp4", "Home 6.mp4", "Home 9.mp4"}));
        QCOMPARE(numbersIn(players + "/Home 9.mp4"), counting({{273, 277}}));
        const QString each = scratchPath("each");
        QCOMPARE(run(brief + "--split clip --player home:6,9", each).exitCode, 0);
        QCOMPARE(namesIn(each), (QStringList{"01 Pass Lost 6 Home.mp4", "02 Goal 9 Home.mp4"}));

        VERIFY_CONTAINS(run("--playlist Other", out).err, "It has: Talk");
        VERIFY_CONTAINS(run("--type foul", out).err, "No event passes");
        QCOMPARE(run("--type header", out).exitCode, 2);
        QCOMPARE(numbersIn(out), counting({{175, 179}}));
    }
};

RONDO_TEST(ExportClipsTest)
#include "export_clips_test.moc"
