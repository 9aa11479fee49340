#include "client/account/encryption.h"
#include "core/json/canonical.h"
#include "desktop/desk.h"
#include "desktop/keyring.h"
#include "desktop/workspace.h"
#include "support/suite.h"

#include <QSqlQuery>
#include <QStandardPaths>

namespace keyturn::test {

/// Drafts, the witnessed checkpoint and a raised alarm outlive whatever happens to the cache.
class StorageTest : public QObject {
    Q_OBJECT

    static constexpr const char* alarmText = "The server's history has been changed.";
    static constexpr const char* failingWrites =
        "CREATE TRIGGER full BEFORE INSERT ON sealed BEGIN SELECT RAISE(ABORT, 'disk full'); END";

    Keyring m_keyring;
    std::unique_ptr<DemoServer> m_server;
    std::unique_ptr<Desk> m_desk;
    QJsonValue m_request;
    QString m_cachePath;
    QByteArray m_key;

    client::Session& session() { return m_desk->window.findChild<desktop::Workspace*>()->session(); }

    /// The cache, and every other database of the account.
    QStringList databases() const {
        const QFileInfo cache(m_cachePath);
        QStringList paths;
        for (const QFileInfo& file : cache.dir().entryInfoList({cache.baseName() + "*.sqlite"})) {
            paths << file.filePath();
        }
        return paths;
    }

    static void execute(const QString& path, const QString& statement, const QVariantList& values = {}) {
        bool succeeded = false;
        {
            QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", "test");
            database.setDatabaseName(path);
            database.open();
            QSqlQuery query(database);
            query.prepare(statement);
            for (const QVariant& value : values) {
                query.addBindValue(value);
            }
            succeeded = query.exec();
        }
        QSqlDatabase::removeDatabase("test");
        QVERIFY2(succeeded, qPrintable(statement));
    }

    void storeInCache(const QString& name, const QJsonObject& value) const {
        execute(m_cachePath, "INSERT OR REPLACE INTO sealed VALUES (?, ?)",
                {name, client::encrypt(m_key, name.toUtf8(), canonicalJson(value))});
    }

    void typeDraft() {
        m_desk->open(m_request);
        m_desk->click("reject");
        m_desk->type("note", "Half a thought");
        m_desk->click("cancel");
    }

    void shortenHistory() {
        m_server->kill();
        m_server->sql("DELETE FROM entries WHERE number = (SELECT entry FROM heads)");
        m_server->sql("UPDATE heads SET entry = entry - 1");
        m_server->restart();
    }

    void raiseAlarm() {
        shortenHistory();
        m_desk->expectText("witness", alarmText);
    }

    void restartAndExpectBoth() {
        m_desk.reset();
        m_desk = std::make_unique<Desk>();
        m_desk->expectText("witness", alarmText);
        m_desk->open(m_request);
        m_desk->click("reject");
        m_desk->expectText("note", "Half a thought");
    }

private slots:
    void init() {
        m_server = std::make_unique<DemoServer>();
        m_request = m_server->file(refund("INV-1"));
        const QByteArrayList others = Keyring::secrets();
        m_desk = std::make_unique<Desk>(*m_server, "analyst");
        m_desk->waitUntil([this] { return session().witness().record().size == m_server->entries().size(); },
                          "for the witness");
        QByteArrayList own = Keyring::secrets();
        own.removeIf([&](const QByteArray& secret) { return others.contains(secret); });
        m_key = client::Credentials::fromBytes(own.value(0)).value().cacheKey;
        m_cachePath = QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + '/' +
                      session().profile().id() + ".sqlite";
    }

    void cleanup() { m_desk.reset(); }

    void anUnreadableRowOfTheCacheLosesNothing() {
        typeDraft();
        raiseAlarm();
        m_desk.reset();

        execute(m_cachePath, "UPDATE sealed SET value = x'00' WHERE name LIKE 'request/%'");

        restartAndExpectBoth();
    }

    void offlineEveryCardIsReadFromTheCache() {
        QJsonValue last;
        for (int count = 0; count < 40; ++count) {
            last = m_server->file(refund(freshInvoice()));
        }
        m_desk->expectText("listCount", "41 requests");
        m_desk.reset();
        m_server->kill();
        m_desk = std::make_unique<Desk>();
        m_desk->expectText("listCount", "41 requests");
        m_desk->open(last);
        m_desk->expectText("headline", last["binding"]["impact"]["target"].toString());
    }

    void aCardThatIsLostWhileTheProgramRunsIsFetchedAgain() {
        m_server->file(refund("INV-2"));
        m_desk->expectText("listCount", "2 requests");
        m_desk->showQueue("Waiting");
        const QJsonValue unseen = m_server->file(refund("INV-3"));
        m_desk->waitUntil([&] { return session().summaries().size() == 3; }, "for the third");
        execute(m_cachePath, "DELETE FROM sealed WHERE name = ?", {"request/" + unseen["id"].toString()});
        m_desk->showQueue("Inbox");
        m_desk->expectText("requests", "INV-3");
        m_desk->open(unseen);
        m_desk->click("approve");
        QCOMPARE(m_server->waitFor(unseen, "verified")["state"], "verified");
    }

    void aDestroyedCacheLosesNothing() {
        typeDraft();
        raiseAlarm();
        m_desk.reset();

        saved(m_cachePath, QByteArray(8192, 'x'));

        restartAndExpectBoth();
    }

    void theCheckpointOutlivesTheCache() {
        typeDraft();
        m_desk.reset();

        QVERIFY(QFile::remove(m_cachePath));
        shortenHistory();

        restartAndExpectBoth();
    }

    void aFailedWriteToTheCacheLosesNothing() {
        execute(m_cachePath, failingWrites);

        typeDraft();
        raiseAlarm();

        restartAndExpectBoth();
    }

    void whatCannotBeSavedIsNamedAndSavedLater() {
        for (const QString& path : databases()) {
            execute(path, failingWrites);
        }
        typeDraft();
        raiseAlarm();
        m_desk->expectText("storage", "cannot be saved on this computer");

        for (const QString& path : databases()) {
            execute(path, "DROP TRIGGER full");
        }

        m_desk->waitUntil([this] { return !m_desk->shows("storage"); }, "for another attempt");
        restartAndExpectBoth();
    }

    void anUnreadableDraftIsNamedAndTakesNothingWithIt() {
        typeDraft();
        raiseAlarm();
        m_desk.reset();

        for (const QString& path : databases()) {
            execute(path, "UPDATE sealed SET value = x'00' WHERE name = 'draft/place'");
        }

        restartAndExpectBoth();
        m_desk->click("cancel");
        m_desk->expectText("storage", "could not be read");
    }

    void aCacheThatAnotherVersionWroteIsFetchedAgain_data() {
        QTest::addColumn<QString>("writer");
        QTest::addColumn<bool>("isFetchedAgain");
        QTest::newRow("this version") << QString(KEYTURN_VERSION "/%1").arg(cardFormat) << false;
        QTest::newRow("another version") << "0.0.9/2" << true;
    }

    void aCacheThatAnotherVersionWroteIsFetchedAgain() {
        QFETCH(QString, writer);
        QFETCH(bool, isFetchedAgain);
        m_desk.reset();
        const QJsonValue feed = m_server->get(m_server->reviewer("analyst").token, "/v1/changes").json;
        storeInCache("feed", with(with(feed, "/items", QJsonArray()), "/written_by", writer));
        storeInCache("request/" + m_request["id"].toString(), with(feed["items"][0], "/new_payee", true));

        m_desk = std::make_unique<Desk>();
        m_desk->expectText("link", "Live");
        m_desk->expectText("headline", "INV-1");

        QCOMPARE(m_desk->text("notice").contains("New payee."), !isFetchedAgain);
    }

    // Version 0.1.0 kept everything in the one table of the cache.
    void whatTheFirstReleaseStoredOpensWhole() {
        raiseAlarm();
        const QString id = m_request["id"].toString();
        const QMap<QString, QJsonObject> rows{
            {"testimony", wire::object(session().witness().record())},
            {"draft/last_input", {{"at", formatInstant(systemTime())}}},
            {"draft/" + id + "/reject", {{"note", "Half a thought"}, {"wanted", ""}}},
            {"feed", {{"cursor", 1}, {"epoch", "earlier"}, {"now", formatInstant(systemTime())}}},
            {"request/" + id, m_request.toObject()}};
        m_desk.reset();
        std::ranges::for_each(databases(), [](const QString& path) { QFile::remove(path); });
        execute(m_cachePath, "CREATE TABLE sealed (name TEXT PRIMARY KEY, value BLOB NOT NULL)");
        for (const QString& name : rows.keys()) {
            storeInCache(name, rows[name]);
        }
        m_server->kill();

        m_desk = std::make_unique<Desk>();
        m_desk->expectText("headline", "INV-1");
        m_desk->expectText("witness", alarmText);

        m_desk.reset();
        QVERIFY(QFile::remove(m_cachePath));
        m_server->restart();
        restartAndExpectBoth();
    }
};

KEYTURN_SUITE(StorageTest, "storage");

} // namespace keyturn::test

#include "storage_test.moc"
