#include "core/json/strict.h"
#include "server/driver.h"
#include "server/store/columns.h"
#include "support/suite.h"

namespace keyturn::test {

class ReadingTest : public QObject {
    Q_OBJECT
    Driver m_server{quickPolicy() + toolTable("manual")};

    QString tokenOf(const QString& who) {
        const QMap<QString, QString> programs{
            {"agent", m_server.access().agentToken},
            {"other agent", parseOwnJson(contentOf(m_server.path("secrets.json")))["script_token"].toString()},
            {"executor", m_server.access().executorToken},
            {"stranger", "kt_unknown"}};
        return programs.contains(who) ? programs[who] : m_server.reviewer(who).token;
    }

private slots:
    void aSearchFindsAmountsAndNamesAsPeopleTypeThem() {
        Driver server{quickPolicy()};
        const QJsonValue wanted = server.file(with(refund("INV-7", "1480.00"), "/reason/summary", "For Linden Café."));
        server.file(refund("INV-8", "480.00"));
        for (const char* typed : {"1 480,00", "1 480", "$1,480.00", "1.480,00€", "linden cafe", "CAFÉ"}) {
            const Answer found =
                server.get(server.reviewer("analyst").token, "/v1/search?q=" + QUrl::toPercentEncoding(typed));
            QCOMPARE(membersOf(found.json["items"], "id") << typed, (QStringList{wanted["id"].toString(), typed}));
        }
    }

    void aRequestIsSeenByThoseItConcerns_data() {
        QTest::addColumn<bool>("sees");
        for (const char* who : {"agent", "executor", "analyst", "controller", "auditor"}) {
            QTest::newRow(who) << true;
        }
        for (const char* who : {"other agent", "ops", "admin"}) {
            QTest::newRow(who) << false;
        }
    }

    void aRequestIsSeenByThoseItConcerns() {
        QFETCH(bool, sees);
        const QString token = tokenOf(QTest::currentDataTag());
        const QJsonValue request = m_server.file(refund(freshInvoice()));
        for (const char* ending : {"", "/versions"}) {
            QCOMPARE(m_server.get(token, Driver::pathOf(request, ending)).verdict(), sees ? "200" : "404 not_found");
        }
        for (const char* list : {"/v1/requests?state=pending", "/v1/changes"}) {
            const Answer answer = m_server.get(token, list);
            QCOMPARE(answer.status, 200);
            QCOMPARE(membersOf(answer.json["items"], "id").contains(request["id"].toString()), sees);
        }
    }

    void aRouteServesOnlyItsKindOfAccount_data() {
        QTest::addColumn<QString>("who");
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("verdict");
        const auto row = [](const char* who, const QStringList& endings, const char* verdict) {
            for (const QString& ending : endings) {
                const QString path = ending.startsWith('/') ? ending : "/v1/requests/ID/" + ending;
                QTest::addRow("%s %s", who, qPrintable(ending)) << who << path << verdict;
            }
        };
        row("stranger", {"/v1/requests", "versions", "withdraw", "challenges", "decisions", "claim", "outcome"},
            "401 unauthenticated");
        row("agent", {"challenges", "decisions", "claim", "outcome", "undo", "/v1/freeze", "/v1/thaw"},
            "403 forbidden");
        row("executor", {"/v1/requests", "versions", "withdraw", "decisions"}, "403 forbidden");
        row("ops", {"/v1/requests", "withdraw", "claim", "outcome", "/v1/thaw", "/v1/accounts/ops2/revoke"},
            "403 forbidden");
        row("auditor", {"versions", "challenges", "undo", "acknowledge", "recheck"}, "403 forbidden");
        row("other agent", {"versions", "withdraw"}, "404 not_found");
    }

    void aRouteServesOnlyItsKindOfAccount() {
        QFETCH(QString, who);
        QFETCH(QString, path);
        const QJsonValue request = m_server.file(callOf("manual"));
        const QJsonObject edit{{"base_version", 1}, {"params", QJsonObject{{"id", "x"}}}, {"note", "n"}};
        QTEST(m_server.post(tokenOf(who), path.replace("ID", request["id"].toString()), edit).verdict(), "verdict");
        QCOMPARE(m_server.reload(request)["sequence"], request["sequence"]);
    }

    void noGetChangesAnything() {
        const QJsonValue request = m_server.file(callOf("manual"));
        const QString query = "?decision=approve&statement=" + m_server.reviewer("ops").statement(request, "approve");
        const QStringList tokens{tokenOf("ops"), tokenOf("agent"), tokenOf("executor"), tokenOf("admin")};
        const QJsonArray before = m_server.entries();
        for (const QString& token : tokens) {
            for (const char* ending :
                 {"/decisions", "/withdraw", "/claim", "/outcome", "/challenges", "/undo", "/recheck"}) {
                QCOMPARE(m_server.get(token, Driver::pathOf(request, ending + query)).verdict(),
                         "405 method_not_allowed");
            }
            QCOMPARE(m_server.get(token, "/v1/freeze?scope=everything").headers["allow"], "POST");
            m_server.get(token, Driver::pathOf(request, query));
            m_server.get(token, Driver::pathOf(request, "/versions" + query));
        }
        QCOMPARE(m_server.entries(), before);
    }

    void aWrongQueryOrPathIsNamed() {
        for (const char* query : {"state=done", "cursor=x", "wait=-1", "wait=soon"}) {
            const Answer answer = m_server.getAs("ops", QString("/v1/requests?") + query);
            QCOMPARE(answer.verdict(), "422 invalid");
            QVERIFY(answer.json["detail"].toString().startsWith(QString(query).section('=', 0, 0)));
        }
        for (const char* path : {"/v2/requests", "/v1/requests/req_none?wait=300", "/v1/requests/%00"}) {
            QCOMPARE(m_server.getAs("ops", path).verdict(), "404 not_found");
        }
    }

    void aWaitEndsWhenSomeoneMustActOrItsTimeIsUp() {
        const QJsonValue request = m_server.file(callOf("manual"));
        const auto wait = [&](const QString& query) {
            return m_server.begin(tokenOf("agent"), Driver::pathOf(request, query));
        };
        const PendingCall untilTheEnd = wait("?wait=300");
        const PendingCall whilePending = wait("?wait=300&state=pending");
        QCOMPARE(wait("?wait=0.3").answer().json["state"], "pending");
        QCOMPARE(wait("?wait=300&state=approved").answer().json["state"], "pending");
        QVERIFY(!whilePending.reply->isFinished());

        m_server.reviewer("ops").approve(request);
        QCOMPARE(whilePending.answer().json["state"], "approved");
        m_server.claim(request);
        m_server.report(request, "succeeded");
        QCOMPARE(untilTheEnd.answer().json["state"], "reported");
    }

    void anOpenCardLearnsAtOnceOfAWithdrawalOrAColleaguesDecision() {
        const QJsonValue withdrawn = m_server.file(callOf("manual"));
        const QJsonValue decided = m_server.file(callOf("manual"));
        const Reviewer& colleague = m_server.reviewer("ops2");
        QString cursor = QString::number(m_server.getAs("ops", "/v1/changes").json["cursor"].toInteger());
        const auto newsAfter = [&](const auto& act) {
            const PendingCall feed = m_server.begin(tokenOf("ops"), "/v1/changes?wait=300&cursor=" + cursor);
            const bool wasQuiet =
                m_server.getAs("ops", "/v1/changes?wait=0.2&cursor=" + cursor).json["items"] == QJsonArray();
            act();
            const QJsonValue news = feed.answer().json;
            cursor = QString::number(news["cursor"].toInteger());
            return wasQuiet ? membersOf(news["items"], "state") : QStringList();
        };
        QCOMPARE(newsAfter([&] { m_server.withdraw(withdrawn); }), QStringList{"withdrawn"});
        QCOMPARE(newsAfter([&] { colleague.approve(decided); }), QStringList{"approved"});
    }

    void pagesAndTheFeedGiveEveryRequestOnce() {
        while (m_server.requestCount() < 160) {
            QCOMPARE(m_server.submit(callOf("manual")).status, 201);
        }
        QStringList stored;
        for (const QVariantList& row :
             m_server.sql("SELECT id FROM requests WHERE state = 'pending' ORDER BY filed_entry")) {
            stored << row[0].toString();
        }
        const QJsonValue first = m_server.getAs("auditor", "/v1/requests?state=pending").json;
        const QJsonValue second =
            m_server.getAs("auditor", "/v1/requests?state=pending&cursor=" + first["next"].toString()).json;
        QCOMPARE(membersOf(first["items"], "id") + membersOf(second["items"], "id"), stored);
        QVERIFY(second["next"].isNull());

        QJsonValue page = m_server.getAs("auditor", "/v1/changes").json;
        QCOMPARE(page["more"], true);
        QStringList fed = membersOf(page["items"], "id");
        while (page["more"].toBool()) {
            page = m_server
                       .getAs("auditor", "/v1/changes?cursor=" + QString::number(page["cursor"].toInteger()) +
                                             "&after=" + page["after"].toString())
                       .json;
            fed += membersOf(page["items"], "id");
        }
        QCOMPARE(page["cursor"], m_server.entries().size());

        QCOMPARE(fed.removeDuplicates(), 0);
        QCOMPARE(fed.size(), 160);
    }

    void eachAccountListsTheToolsItMayUse() {
        const auto toolsOf = [&](const QString& who) {
            return membersOf(m_server.get(tokenOf(who), "/v1/tools").json["items"], "name");
        };
        QVERIFY(toolsOf("agent").contains("billing.refund") && !toolsOf("agent").contains("credentials.export"));
        QVERIFY(toolsOf("ops").contains("manual") && !toolsOf("ops").contains("billing.refund"));
        QCOMPARE(m_server.get({}, "/v1/tools").verdict(), "401 unauthenticated");
    }

    void aSearchTakesWildcardsAsText() {
        Driver server;
        server.file(with(refund("INV-1"), "/reason/summary", "Is [a*b] 5% off?"));
        const auto found = [&](const QString& words) {
            return server.getAs("analyst", "/v1/search?q=" + QUrl::toPercentEncoding(words))
                .json["items"]
                .toArray()
                .size();
        };
        QCOMPARE(found("[a*b] 5% off?"), 1);
        QCOMPARE(found("inv*1") + found("inv?1") + found("[i]nv") + found("inv%1") + found("inv_1"), 0);
    }
};

KEYTURN_SUITE(ReadingTest, "reading");

} // namespace keyturn::test

#include "reading_test.moc"
