#include "base/files.h"
#include "io/opendata/downloader.h"
#include "tests/core/io/opendata/mirror_server.h"
#include "tests/support/full_disk.h"
#include "tests/support/test.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <algorithm>

using namespace rondo;
using namespace rondo::test;

class DownloaderTest : public QObject {
    Q_OBJECT

    static RemoteFile oneFile() { return {"file", {"https://first.example/file"}}; }
    static QStringList filesBeside(const QString& path) {
        return QFileInfo(path).dir().entryList(QDir::Files | QDir::Hidden);
    }

private slots:
    void followsRedirectsAndReportsProgress() {
        MirrorServer server;
        const QByteArray content(9'000'000, 'x');
        server.serve("/file", {MirrorServer::reply("302 Found", "moved", "Location: /elsewhere\r\n")});
        server.serve("/elsewhere", {MirrorServer::ok(content)});
        const QString path = scratchPath("new/file");
        std::vector<double> fractions;
        Downloader().save(oneFile(), path, Progress({}, [&](double fraction) { fractions.push_back(fraction); }));
        QVERIFY(readFile(path, 1 << 24) == content);
        QCOMPARE(server.takeRequests(), QByteArrayList({"/first.example/file", "/elsewhere"}));
        QVERIFY(fractions.size() > 1 && std::ranges::is_sorted(fractions));
        QCOMPARE(fractions.back(), 1.0);
    }

    void unpacksWhatTheServerCompressed() {
        MirrorServer server;
        const QByteArray content = QByteArray("1,2,NaN,NaN\n").repeated(2'000'000);
        const QByteArray packed = qCompress(content).mid(4); // without Qt's own size field
        server.serve("/file", {MirrorServer::reply("200 OK", packed, "Content-Encoding: deflate\r\n")});
        const QString path = scratchPath("file");
        Downloader().save(oneFile(), path, {});
        QVERIFY(readFile(path, 1 << 25) == content);
    }

    void triesAgainAfterPassingFaults() {
        MirrorServer server;
        server.serve("/file", {MirrorServer::reply("503 Busy", "later"), MirrorServer::ok("the whole").chopped(4),
                               MirrorServer::ok("the whole")});
        const QString path = scratchPath("file");
        Downloader().save(oneFile(), path, {});
        QCOMPARE(readFile(path, 100), "the whole");
    }

    void pausesAsLongAsTheServerAsks_data() {
        QTest::addColumn<QByteArray>("status");
        QTest::addColumn<QByteArray>("headers");
        QTest::addColumn<int>("seconds");
        const QByteArray tooMany = "429 Too Many Requests";
        QTest::newRow("seconds") << tooMany << QByteArray("Retry-After: 120\r\n") << 120;
        QTest::newRow("busy") << QByteArray("503 Busy") << QByteArray("Retry-After: 300\r\n") << 300;
        QTest::newRow("date") << tooMany
                              << QByteArray("Date: Sun, 31 Mar 2024 00:59:00 GMT\r\n"
                                            "Retry-After: Sun, 31 Mar 2024 01:02:00 GMT\r\n")
                              << 180;
        QTest::newRow("no time") << tooMany << QByteArray() << 60;
        QTest::newRow("nonsense") << tooMany << QByteArray("Retry-After: -soon\r\n") << 60;
    }

    void pausesAsLongAsTheServerAsks() {
        QFETCH(QByteArray, status);
        QFETCH(QByteArray, headers);
        QFETCH(int, seconds);
        MirrorServer server;
        server.serve("/file", {MirrorServer::reply(status, "later", headers)});
        std::stop_source stop;
        int announced = 0;
        Downloader downloader([&](int pause) {
            announced = pause;
            stop.request_stop();
        });
        const QString path = scratchPath("file");
        QVERIFY_THROWS_EXCEPTION(Cancelled, downloader.save(oneFile(), path, {stop.get_token(), {}}));
        VERIFY_NEAR(announced, seconds, 20); // it is what remains of the pause
        QCOMPARE(server.takeRequests().size(), 1);
        QCOMPARE(filesBeside(path), QStringList());
    }

    void goesOnAfterThePause() {
        MirrorServer server;
        server.serve("/file",
                     {MirrorServer::reply("429 Too Many", "later", "Retry-After: 1\r\n"),
                      MirrorServer::reply("429 Too Many", "later", "Retry-After: Sun, 06 Nov 1994 08:49:37 GMT\r\n"),
                      MirrorServer::ok("the whole")});
        const QString path = scratchPath("file");
        Downloader([](int seconds) { QCOMPARE(seconds, 1); }).save(oneFile(), path, {});
        QCOMPARE(readFile(path, 100), "the whole");
    }

    void aLongPauseFailsAtOnceAndSparesOnlyThatHost() {
        MirrorServer server;
        server.serve("/first.example/file", {MirrorServer::reply("429 Too Many", "later", "Retry-After: 3600\r\n")});
        server.serve("/second.example/file", {MirrorServer::ok("true")});
        Downloader downloader;
        RemoteFile file = oneFile();
        const QString path = scratchPath("file");
        for (int call = 0; call < 2; ++call)
            VERIFY_CONTAINS(errorOf([&] { downloader.save(file, path, {}); }),
                            "too many requests from yours (status 429); try again in 60 minute");
        file.addresses << "https://second.example/file";
        downloader.save(file, path, {});
        QCOMPARE(server.takeRequests(), QByteArrayList({"/first.example/file", "/second.example/file"}));
    }

    void aFullDiskKeepsTheOldFile() {
        MirrorServer server;
        server.serve("/file", {MirrorServer::ok(QByteArray(300'000, 'x'))});
        const QString path = scratchPath("file");
        QCOMPARE(faultOnFullDisk(QFileInfo(path).path(), [&] { Downloader().save(oneFile(), path, {}); }), "");
    }

    void leavesNoFileAfterAFailure_data() {
        QTest::addColumn<QByteArray>("reply");
        QTest::addColumn<QString>("cause");
        QTest::newRow("missing") << MirrorServer::reply("404 Not Found", "gone") << "status 404";
        QTest::newRow("cut off") << MirrorServer::ok("the whole").chopped(4) << "closed";
        QTest::newRow("challenge") << MirrorServer::reply("202 Accepted", "wait") << "status 202";
        QTest::newRow("login page") << MirrorServer::reply("200 OK", "<p>", "Content-Type: text/html\r\n")
                                    << "placeholder";
        QTest::newRow("pointer") << MirrorServer::ok("version https://git-lfs.github.com/spec/v1\n") << "placeholder";
        QTest::newRow("empty") << MirrorServer::ok("") << "placeholder";
        QTest::newRow("huge") << QByteArray("HTTP/1.1 200 OK\r\nContent-Length: 9000000000\r\n\r\n<stall>") << "limit";
    }

    void leavesNoFileAfterAFailure() {
        QFETCH(QByteArray, reply);
        QFETCH(QString, cause);
        MirrorServer server;
        server.serve("/file", {reply});
        const QString path = scratchPath("file");
        const QString message = errorOf([&] { Downloader().save(oneFile(), path, {}); });
        QVERIFY2(message.contains("first.example/file") && message.contains(cause), qPrintable(message));
        QCOMPARE(filesBeside(path), QStringList());
    }

    void turnsToTheNextAddressWhenTheChecksumFails() {
        MirrorServer server;
        server.serve("/first.example/file", {MirrorServer::ok("altered")});
        server.serve("/second.example/file", {MirrorServer::ok("true")});
        RemoteFile file = oneFile();
        file.md5 = QCryptographicHash::hash("true", QCryptographicHash::Md5).toHex();
        const QString path = scratchPath("file");
        VERIFY_CONTAINS(errorOf([&] { Downloader().save(file, path, {}); }), "checksum");
        file.addresses << "https://second.example/file";
        Downloader().save(file, path, {});
        QCOMPARE(readFile(path, 100), "true");
    }

    void cancellingKeepsTheOldFile() {
        MirrorServer server;
        server.serve("/file", {"HTTP/1.1 200 OK\r\nContent-Length: 100\r\n\r\n<stall>"});
        const QString path = scratchFile("file", "old");
        std::stop_source stop;
        const Progress progress(stop.get_token(), [&](double fraction) {
            if (fraction > 0)
                stop.request_stop();
        });
        QVERIFY_THROWS_EXCEPTION(Cancelled, Downloader().save(oneFile(), path, progress));
        QCOMPARE(readFile(path, 100), "old");
        QCOMPARE(filesBeside(path), QStringList{"file"});
    }
};

RONDO_TEST(DownloaderTest)
#include "downloader_test.moc"
