#include "core/json/canonical.h"
#include "server/driver.h"
#include "support/suite.h"
#include "support/team_policy.h"

namespace keyturn::test {

class CommentsTest : public QObject {
    Q_OBJECT

    Driver m_server{teamPolicy() + toolTable("brief", {{"decide_within", "'1s'"}}) +
                    toolTable("short", {{"decide_within", "'5s'"}})};

    Answer say(const QString& person, const QJsonValue& request, const QString& text,
               const QString& route = "/comments") {
        return m_server.postAs(person, Driver::pathOf(request, route), {{"text", text}});
    }

    QJsonValue teamOf(const QString& person, const QJsonValue& request) {
        return m_server.getAs(person, Driver::pathOf(request)).json["team"];
    }

    bool reachesAProgram(const QJsonValue& request, const QByteArray& word) {
        const QStringList paths{Driver::pathOf(request), Driver::pathOf(request, "/versions"),
                                Driver::pathOf(request, "/comments"), "/v1/changes", "/v1/requests"};
        return std::ranges::any_of(
            QStringList{m_server.access().agentToken, m_server.access().executorToken}, [&](const QString& token) {
                return !m_server.get(token, "/v1/search?q=" + word).json["items"].toArray().isEmpty() ||
                       std::ranges::any_of(
                           paths, [&](const QString& path) { return m_server.get(token, path).body.contains(word); });
            });
    }

private slots:
    void aCommentIsLoggedAndMaskedAndVoidsNothing() {
        const QJsonValue request = m_server.reviewer("ops").approve(m_server.file(bill("us", "2000.00"))).json;
        QCOMPARE(say("controller", request, "Quillfeather paid with 4111 1111 1111 1111.").status, 201);
        QCOMPARE(say("auditor", request, "Hello.").verdict(), "403 forbidden");
        QCOMPARE(say("ops", request, " \n").verdict(), "422 invalid");
        QCOMPARE(say("ops", request, QString(2001, 'a')).verdict(), "422 invalid");
        const QJsonValue comments = m_server.getAs("auditor", Driver::pathOf(request, "/comments")).json["items"];
        QCOMPARE(membersOf(comments, "author"), QStringList{"controller"});
        QVERIFY(comments[0]["text"].toString().startsWith("Quillfeather") &&
                !comments[0]["text"].toString().contains("4111 1111"));
        QCOMPARE(m_server.trail(request).last(), "commented pending");
        QCOMPARE(m_server.reload(request)["approvals"].toArray().size(), 1);
        QCOMPARE(m_server.getAs("ops", "/v1/search?q=quillfeather").json["items"][0]["id"], request["id"]);
        QVERIFY(!reachesAProgram(request, "Quillfeather"));
    }

    void aMentionWaitsUntilItIsAnswered_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QJsonArray>("told");
        QTest::newRow("a name") << "@ops, did you call?" << QJsonArray{"ops"};
        QTest::newRow("capitals and a full stop") << "Ask @OPS." << QJsonArray{"ops"};
        QTest::newRow("a longer name") << "(@ops2)" << QJsonArray{"ops2"};
        QTest::newRow("an address") << "Write to billing@ops.example" << QJsonArray();
        QTest::newRow("someone who may not see it") << "@analyst look" << QJsonArray();
    }

    void aMentionWaitsUntilItIsAnswered() {
        QFETCH(const QString, text);
        QFETCH(const QJsonArray, told);
        const QJsonValue request = m_server.file(bill("us", "20.00"));
        QCOMPARE(say("controller", request, text).json["team"]["comments"][0]["mentions"], told);
        QCOMPARE(teamOf("ops", request)["mentions_you"], told.contains("ops"));
        say("ops", request, "Yes.");
        QCOMPARE(teamOf("ops", request)["mentions_you"], false);
        QCOMPARE(teamOf("controller", request)["mentions_you"], told.contains("ops"));
        m_server.postAs("controller", Driver::pathOf(request, "/read"));
        QCOMPARE(teamOf("controller", request)["mentions_you"], false);
    }

    void notesOnAnApprovalStayWithPeopleAfterItCloses() {
        const QJsonValue request = m_server.file(bill("us", "20.00"));
        const QString statement = m_server.reviewer("ops").statement(request, "approve");
        QCOMPARE(m_server
                     .postAs("ops", Driver::pathOf(request, "/decisions"),
                             {{"statement", statement}, {"comment", "Rang Thistledown."}})
                     .json["state"],
                 "approved");
        m_server.claim(request);
        QCOMPARE(m_server.report(request, "succeeded").json["state"], "reported");
        QCOMPARE(teamOf("controller", request)["comments"][0]["kind"], "approval_note");
        QVERIFY(m_server.getAs("auditor", Driver::pathOf(request, "/receipt")).body.contains("Thistledown"));
        QVERIFY(!reachesAProgram(request, "Thistledown"));
    }

    void nothingIsApprovedOrRunOnHold() {
        const QJsonValue request = m_server.file(bill("us", "20.00"));
        QCOMPARE(say("ops", request, "", "/hold").pointers(), QStringList{"/text"});
        QCOMPARE(say("ops", request, "Waiting for Bramblewick.", "/hold").status, 200);
        QCOMPARE(m_server.reviewer("ops2").approve(request).verdict(), "409 wrong_state");
        QCOMPARE(say("ops2", request, "", "/release").status, 200);
        QCOMPARE(m_server.reviewer("ops2").approve(request).json["state"], "approved");
        say("controller", request, "Bramblewick again.", "/hold");
        QVERIFY(m_server.claim(request).status != 200);
        QVERIFY(!reachesAProgram(request, "Bramblewick"));
        say("controller", request, "", "/release");
        QCOMPARE(m_server.claim(request).status, 200);
    }

    void aHoldStillWarnsWhenTheAgentFilesTheActionAgain() {
        const QString invoice = freshInvoice();
        const QJsonValue withdrawn = m_server.file(bill("us", "20.00", invoice));
        say("ops", withdrawn, "Suspect.", "/hold");
        m_server.withdraw(withdrawn);
        const auto relationOf = [this](const QJsonObject& again) {
            return m_server.getAs("ops", Driver::pathOf(m_server.file(again))).json["related"][0]["relation"];
        };
        QCOMPARE(relationOf(bill("us", "20.00", invoice)), "held");

        const QByteArray params = "{'id': 'slow-to-decide'}";
        const QJsonValue expiring = m_server.file(callOf("short", params));
        QCOMPARE(say("ops", expiring, "Suspect.", "/hold").status, 200);
        m_server.waitFor(expiring, "expired");
        QCOMPARE(relationOf(callOf("short", params)), "held");
    }

    void aRequestIsAssignedOnlyToSomeoneWhoCanSignIt() {
        const QJsonValue request = m_server.file(bill("us", "2000.00"));
        const auto assign = [&](const QJsonValue& to) {
            return m_server.postAs("controller", Driver::pathOf(request, "/assign"), {{"to", to}});
        };
        QCOMPARE(assign("analyst").pointers(), QStringList{"/to"});
        QCOMPARE(assign("controller").pointers(), QStringList{"/to"});
        QCOMPARE(assign("ops2").json["team"]["assignee"], "ops2");
        QCOMPARE(teamOf("ops2", request)["assigned_to_you"], true);
        QVERIFY(m_server.reviewer("ops").approve(request).json["team"]["assignee"].isNull());
    }

    void aFailedOrExpiredRequestGetsAnOwnerAndANote() {
        const QJsonValue failed = m_server.approved(bill("us", "20.00"), {"ops2"});
        m_server.claim(failed);
        m_server.report(failed, "failed");
        QCOMPARE(teamOf("ops", failed)["assignee"], "ops2");

        const QJsonValue expired = m_server.waitFor(m_server.file(callOf("brief")), "expired");
        const QJsonValue closed = say("ops", expired, "Paid by hand.", "/acknowledge").json;
        QCOMPARE(closed["team"]["assignee"], "ops");
        QCOMPARE(closed["team"]["comments"][0]["text"], "Paid by hand.");
        QCOMPARE(closed["needs_attention"], false);
    }

    void retentionErasesComments() {
        Driver server(teamPolicy() + "[retention]\nfree_text = '1s'\n");
        const QJsonValue request = server.file(bill("us", "20.00"));
        server.postAs("ops", Driver::pathOf(request, "/comments"), {{"text", "Quillfeather."}});
        server.withdraw(request);
        KEYTURN_EVENTUALLY(server.trail(request).last() == "text_erased withdrawn");
        QCOMPARE(server.getAs("ops", Driver::pathOf(request, "/comments")).json["items"][0]["text"], "");
        QCOMPARE(server.getAs("ops", "/v1/search?q=quillfeather").json["items"], QJsonArray());
        KEYTURN_EVENTUALLY(!(contentOf(server.path("keyturn.sqlite")) + contentOf(server.path("keyturn.sqlite-wal")))
                                .toLower()
                                .contains("quillfeather"));
    }
};

KEYTURN_SUITE(CommentsTest, "comments");

} // namespace keyturn::test

#include "comments_test.moc"
