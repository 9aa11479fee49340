#include "desktop/checked_refunds.h"
#include "desktop/desk.h"
#include "support/suite.h"

#include <QAbstractItemModelTester>
#include <QScopeGuard>
#include <QScrollArea>
#include <QScrollBar>

namespace keyturn::test {

/// What Keyturn looked up, as the card, the rows and the batch show it.
class LookupsTest : public QObject {
    Q_OBJECT

    using Tone = desktop::Tone;

    static QList<Tone> noticeTones(Desk& desk) {
        QList<Tone> tones;
        for (const QWidget* notice : desk.all("notice")) {
            tones << qobject_cast<const desktop::Banner*>(notice)->tone();
        }
        return tones;
    }

    /// The texts of the spans that `holds` picks, in the widgets of this name.
    static QStringList spansIn(Desk& desk, const QString& name,
                               const std::function<bool(const desktop::Span&)>& holds) {
        QStringList texts;
        for (const QWidget* named : desk.all(name)) {
            for (const auto* text : named->findChildren<desktop::Text*>()) {
                for (const desktop::Span& span : text->spans()) {
                    if (holds(span)) {
                        texts << span.text;
                    }
                }
            }
        }
        return texts;
    }

private slots:
    void aRightRefundShowsAllThatWasReadWithoutScrolling() {
        CheckedRefunds refunds;
        const QJsonValue filed = refunds.file();
        const QString invoice = filed["binding"]["params"]["invoice"].toString();
        Desk desk(refunds.server, "analyst");
        desk.open(filed);

        QCOMPARE(desk.text("headline"), "Refund 49.00 USD to Harbor Books Ltd");
        QVERIFY(desk.rows().first().startsWith("Harbor Books Ltd, 49.00 USD, Refund · " + invoice));
        QCOMPARE(desk.text("notice"), QString());
        desk.expectText("passedChecks", "3 checks passed: No more than was overpaid · The invoice is not in dispute");
        desk.expectText("parameters", "Reason | Duplicate charge | enum\nTell the customer | Yes | boolean");
        const QModelIndex reason = desk.get<QAbstractItemView>("parameters")->model()->index(3, 1);
        QVERIFY(reason.data(Qt::ToolTipRole).toString().contains("reason_code = DUPLICATE_CHARGE"));
        desk.expectText("facts", "What billing holds\nread by Keyturn");
        desk.expectText("facts", "Paid\n98.00\nLast payment\n2 Mar 2026 09:30");
        desk.expectText("facts", "In dispute\nNo");
        desk.expectText("sourceText", "Hello, I ordered on Monday and you charged me");
        QCOMPARE(spansIn(desk, "evidence", &desktop::Span::isHighlighted),
                 QStringList{"you charged me $49.00 twice for " + invoice});
        desk.expectText("evidence", "Not checked · the agent says it read this 2 h ago");
        QCOMPARE(
            spansIn(desk, "evidence", [](const auto& span) { return span.tone == Tone::Good && !span.isHighlighted; }),
            QStringList{"✓ Keyturn found the quote"});
        desk.click("readFindings");
        desk.expectText("allFindings", "No earlier refund on it. Refunded: 0.00");
    }

    void aRowFindsTheNameAtTheStartOfALongerFact() {
        CheckedRefunds refunds(replaced(CheckedRefunds::policy(), "value = \"facts.customer\"",
                                        "value = \"facts.customer + ', since 2023'\""));
        Desk desk(refunds.server, "analyst");
        desk.open(refunds.file("49.00", "Wren, Finch & Co"));

        desk.expectText("facts", "Wren, Finch & Co, since 2023");
        QVERIFY(desk.rows().first().startsWith("Wren, Finch & Co, 49.00 USD"));
    }

    void aRowTakesNoPartOfANameForTheName() {
        CheckedRefunds refunds(replaced(CheckedRefunds::policy(), "{facts.customer}", "{facts.customer} Holdings"));
        const QJsonValue filed = refunds.file("49.00", "Alder Joinery");
        Desk desk(refunds.server, "analyst");
        desk.open(filed);

        QVERIFY(desk.rows().first().startsWith(filed["binding"]["params"]["invoice"].toString() + ", 49.00 USD"));
    }

    void aFailedCheckStandsOnTopWithItsValues() {
        CheckedRefunds refunds;
        Desk desk(refunds.server, "analyst");
        desk.open(refunds.file("94.00"));

        QCOMPARE(desk.text("notice"),
                 "Failed: No more than was overpaid. The refund is 94.00. The customer overpaid 49.00.");
        QCOMPARE(noticeTones(desk), QList{Tone::Danger});
        QCOMPARE(spansIn(desk, "notice", [](const auto& span) { return span.face == desktop::Face::Strong; }).mid(1),
                 (QStringList{"94.00", "49.00"}));
        desk.expectText("parameters", "Amount | ▲ 94.00 |");
        desk.expectText("parameters", "Currency | USD |");
        QVERIFY(desk.rows().first().startsWith("Harbor Books Ltd, 94.00 USD, Failed: No more than was overpaid"));
        desk.expectText("recheck", "with the same result");
        QCOMPARE(desk.window.size(), QSize(1366, 768));
        QTRY_COMPARE(desk.get<QScrollArea>("cardScroll")->verticalScrollBar()->maximum(), 0);
    }

    void lookedUpValuesFollowTheLocale() {
        CheckedRefunds refunds;
        const QJsonValue filed = refunds.file("1480.00");
        const auto restore = qScopeGuard([usual = QLocale()] { QLocale::setDefault(usual); });
        QLocale::setDefault(QLocale(QLocale::German));
        Desk desk(refunds.server, "analyst");
        desk.open(filed);

        QCOMPARE(desk.text("headline"), "Refund 1.480,00 USD to Harbor Books Ltd");
        desk.expectText("notice", "The refund is 1.480,00. The customer overpaid 49,00.");
        desk.expectText("facts", "Paid\n98,00");
    }

    void eachResultOfALookupIsNamed_data() {
        QTest::addColumn<QString>("fault");
        QTest::addColumn<QString>("notice");
        QTest::addColumn<bool>("isRed");
        QTest::newRow("a check with no explanation") << "disputed" << "not in dispute. Disputed: Yes" << true;
        QTest::newRow("a wrong quote") << "quote" << "The quote is not in its source. Keyturn read ZD-" << true;
        QTest::newRow("an invented ticket") << "ticket" << "Source not found. Keyturn looked for ZD-" << true;
        QTest::newRow("a helpdesk that is down") << "down" << "Evidence not fetched." << false;
        QTest::newRow("a missing fact") << "refunded" << "Not checked: No earlier refund on it." << false;
        QTest::newRow("no facts") << "facts" << "3 checks could not be made: No more than was overpaid" << false;
    }

    void eachResultOfALookupIsNamed() {
        QFETCH(QString, fault);
        QFETCH(QString, notice);
        QFETCH(bool, isRed);
        CheckedRefunds refunds;
        QJsonObject proposed = refunds.refund();
        if (fault == "disputed") {
            refunds.lastFacts()["disputed"] = true;
        } else if (fault == "quote") {
            proposed = with(proposed, "/evidence/items/0/excerpt", "approved by the CFO");
        } else if (fault == "ticket") {
            refunds.lastTicket().body = QJsonObject{{"found", false}};
        } else if (fault == "down") {
            refunds.lastTicket().status = 500;
        } else if (fault == "facts") {
            refunds.lastFacts() = {};
        } else {
            refunds.lastFacts().remove(fault);
        }
        Desk desk(refunds.server, "analyst");
        desk.open(refunds.server.file(proposed));

        desk.expectText("notice", notice);
        QCOMPARE(noticeTones(desk), QList{isRed ? Tone::Danger : Tone::Warning});
        QCOMPARE(desk.text("approve"), isRed ? "Approve anyway…" : "Approve 49.00 USD");
    }

    void theWholeSourceOpensInPlace_data() {
        QTest::addColumn<QString>("quote");
        QTest::addColumn<QStringList>("highlighted");
        QTest::newRow("a confirmed quote") << "charged TWICE … in March" << QStringList{"charged twice", "in March"};
        QTest::newRow("a quote that was not found") << "approved by the CFO" << QStringList();
    }

    void theWholeSourceOpensInPlace() {
        QFETCH(QString, quote);
        QFETCH(QStringList, highlighted);
        CheckedRefunds refunds;
        const QJsonObject proposed = with(refunds.refund(), "/evidence/items/0/excerpt", quote);
        const QString filler = QString("So much for the weather. ").repeated(20);
        const QString text = filler + "I was charged twice, but only in March. " + filler + "\nPS: <b>Never</b> mind.";
        refunds.lastTicket().body = QJsonObject{{"found", true}, {"text", text}};
        Desk desk(refunds.server, "analyst");
        desk.open(refunds.server.file(proposed));
        QVERIFY(!desk.text("sourceText").contains("mind"));
        QCOMPARE(desk.text("sourceText").contains("twice, but only in March"), !highlighted.isEmpty());

        desk.get("readSource")->setFocus();
        desk.press(Qt::Key_Space);

        QCOMPARE(desk.text("sourceText"), text);
        QCOMPARE(spansIn(desk, "evidence", &desktop::Span::isHighlighted), highlighted);
    }

    void aFactThatHasChangedSinceIsMarked() {
        CheckedRefunds refunds;
        refunds.file();
        refunds.lastFacts()["paid"] = "147.00";
        Desk desk(refunds.server, "analyst");

        desk.expectText("facts", "Paid\n98.00  ● now 147.00");
        desk.expectText("notice", "Changed since Keyturn read it: Paid");
    }

    void aClosedCardSaysWhatBecameOfItAndKeepsItsChecks() {
        CheckedRefunds refunds;
        const QJsonValue filed = refunds.file("94.00");
        Desk desk(refunds.server, "analyst");
        desk.open(filed);
        desk.expectText("lead", "Should this refund be paid? One approver, as always");

        refunds.server.reviewer("analyst2").approve(filed);

        desk.expectText("lead", "Verified · Approved by analyst2");
        QVERIFY(!desk.text("lead").contains('?'));
        desk.expectText("notice", "Failed: No more than was overpaid.");
    }

    void aBatchShowsChecksAndEvidenceAndHoldsNoFinding() {
        CheckedRefunds refunds;
        for (const char* customer : {"Linden Café", "Kestrel Cycles", "Wren Optics"}) {
            refunds.file("49.00", customer);
        }
        refunds.file("49.50", "Osprey Print");
        const QJsonObject unfetched = refunds.refund("49.00", "Slate Studio");
        refunds.lastTicket().status = 500;
        refunds.server.file(unfetched);
        Desk desk(refunds.server, "analyst");
        desk.expectText("listCount", "5 requests");
        desk.click("openBatch");
        const QAbstractItemModelTester tester(desk.get<QAbstractItemView>("batch")->model());

        desk.expectText("pulledOut", "2 are left out: 2 with a finding.");
        desk.expectText("batch", "Kestrel Cycles | INV-");
        desk.expectText("batch", "Duplicate charge | Yes | ✓ 3 passed | ✓ you charged me $49.00 twice for INV-");
        desk.expectText("batch", ". Please send one back.");
        QVERIFY(!desk.text("batch").contains("Osprey") && !desk.text("batch").contains("Slate"));
        desk.press(Qt::Key_Down);
        desk.expectText("facts", "Customer\nKestrel Cycles");
        desk.expectText("batchDetail", "3 checks passed");
        desk.expectText("sourceText", "Hello, I ordered on Monday");
    }
};

KEYTURN_SUITE(LookupsTest, "lookups");

} // namespace keyturn::test

#include "lookups_test.moc"
