#pragma once

#include <QThread>
#include <QtNetwork/QTcpServer>
#include <QtNetwork/QTcpSocket>

#include <future>
#include <map>
#include <mutex>
#include <utility>

namespace rondo::test {

/// A web server on loopback that stands in for every publisher: from its construction on, Rondo and the programs that
/// a test starts fetch https://HOST/PATH from it as /HOST/PATH.
class MirrorServer : public QThread {
public:
    MirrorServer() {
        start();
        qputenv("RONDO_OPEN_DATA_MIRROR", "http://127.0.0.1:" + QByteArray::number(port_.get_future().get()));
        qputenv("no_proxy", "127.0.0.1");
    }
    ~MirrorServer() override {
        quit();
        wait();
    }

    static QByteArray reply(const QByteArray& status, const QByteArray& body = {}, const QByteArray& headers = {}) {
        return "HTTP/1.1 " + status + "\r\nConnection: close\r\nContent-Length: " + QByteArray::number(body.size()) +
               "\r\n" + headers + "\r\n" + body;
    }
    static QByteArray ok(const QByteArray& body) { return reply("200 OK", body); }
    /// Ends a reply after which the connection stays open and silent.
    static constexpr const char* stall = "<stall>";

    /// Requests whose path ends in `ending` get `replies` in turn, the last one from then on; all others get 404.
    void serve(const QByteArray& ending, const QByteArrayList& replies) {
        const std::scoped_lock lock(mutex_);
        replies_[ending] = replies;
    }
    /// The paths asked for since the last call.
    QByteArrayList takeRequests() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(requests_, {});
    }

private:
    void run() override {
        QTcpServer server;
        server.listen(QHostAddress::LocalHost);
        connect(&server, &QTcpServer::newConnection, &server, [&] {
            QTcpSocket* socket = server.nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { answer(*socket); });
        });
        port_.set_value(server.serverPort());
        exec();
    }

    void answer(QTcpSocket& socket) {
        if (!socket.peek(1 << 16).contains("\r\n\r\n"))
            return;
        const QByteArray path = socket.readAll().split(' ').value(1);
        const std::scoped_lock lock(mutex_);
        requests_ << path;
        QByteArray bytes = reply("404 Not Found", "no such file");
        for (auto& [ending, replies] : replies_)
            if (path.endsWith(ending))
                bytes = replies.size() > 1 ? replies.takeFirst() : replies.first();
        socket.write(bytes);
        if (!bytes.endsWith(stall))
            socket.disconnectFromHost();
    }

    std::promise<quint16> port_;
    std::mutex mutex_;
    std::map<QByteArray, QByteArrayList> replies_;
    QByteArrayList requests_;
};

/// Serves two StatsBomb competitions, of which 7/8 has the matches 101 and 102.
inline void serveStatsBomb(MirrorServer& server) {
    server.serve("/hudl/open-data/master/data/competitions.json", {MirrorServer::ok(R"([
        {"competition_id": 7, "season_id": 8, "competition_name": "Island Cup", "season_name": "2020"},
        {"competition_id": 77, "season_id": 9, "competition_name": "Valley League", "season_name": "2021"}])")});
    server.serve("/data/matches/7/8.json", {MirrorServer::ok(R"([
        {"match_id": 102, "match_date": "2020-06-09", "home_team": {"home_team_name": "<b>East</b>"},
         "away_team": {"away_team_name": "West"}},
        {"match_id": 101, "match_date": "2020-06-02", "home_team": {"home_team_name": "North"},
         "away_team": {"away_team_name": "South"}}])")});
    for (const char* file : {"events/101", "events/102", "lineups/101", "lineups/102"})
        server.serve(QByteArray("/data/") + file + ".json", {MirrorServer::ok(file)});
}

} // namespace rondo::test
