#include "benchmarks/figures.h"
#include "core/policy/policy_file.h"
#include "core/rules/intake.h"
#include "core/rules/no_history.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <QTest>

namespace keyturn::test {

class ChecksBenchmark : public QObject {
    Q_OBJECT

    /// With `count` checks of the kinds that policies have, of which one in five fails.
    static QByteArray policyWith(int count) {
        const QByteArrayList conditions{
            "params.amount <= decimal(facts.invoice.paid) - decimal(facts.invoice.total)",
            "facts.customer.status in ['active', 'trial'] && !facts.invoice.disputed",
            "now - timestamp(facts.invoice.issued_at) < duration('720h')",
            "evidence.exists(e, e.text.contains(params.id) && params.amount in amounts(e.text))",
            "facts.refunds.map(r, decimal(r.amount)).sum() + params.amount < 50"};
        QByteArray policy =
            "format = 1\n[roles.ops]\n[evidence.ticket]\nconnector = 'c'\n" + toolTable("t", {{"connector", "'c'"}});
        for (int index = 0; index < count; ++index) {
            policy += "[[tools.checks]]\nname = 'Check " + QByteArray::number(index) + "'\nrequire = \"" +
                      conditions[index % conditions.size()] +
                      "\"\nexplain = 'The refund is {params.amount}, for {facts.customer.name}.'\n";
        }
        return policy;
    }

private slots:
    // All that a filing does under the lock but for the store: the draft, its checks, its tier and its digests.
    void filing() {
        const Instant now = parseInstant("2026-03-31T09:30:00Z").value();
        const QJsonValue facts = json(
            "{'customer': {'name': 'Harbor Books Ltd', 'status': 'active'}, 'refunds': [{'amount': '5.00'}, {'amount': "
            "'7.50'}],"
            "'invoice': {'paid': '98.00', 'total': '49.00', 'disputed': false, 'issued_at': '2026-03-20T10:00:00Z'}}");
        for (const int count : {0, 20}) {
            const Policies policies{std::make_shared<const Policy>(*parsePolicy(policyWith(count))), {}};
            const Proposal call = *readProposal(
                proposal("t@v1", {{"id", "INV-77100"}, {"amount", 49}, {"currency", "USD"}}, now), policies);
            Preview fetched = readPreview(QJsonObject{{"status", "passed"}, {"facts", facts}}, now);
            fetched.sources = sourcesToFetch(call.evidence, *policies.current);
            takeAnswer(fetched.sources[0], json("{'found': true, 'text': 'Hello, I ordered on Monday and you charged "
                                                "me $49.00 twice for INV-77100. Please send one of them back.'}"));
            findQuotes(fetched.sources[0], call.evidence, *policies.current);
            const NoHistory nothing;
            const RuleContext context{policies, nothing, now};
            qsizetype passed = 0;
            report(QString("%1 checks").arg(count), 5001, [&](int) {
                return millisecondsFor([&] {
                    Draft draft;
                    takeProposal(draft, call, context);
                    admitProposal(draft, call, fetched, policies.current->tools[0], {}, context);
                    passed = std::ranges::count(Version::fromDraft(draft).card().checks, CheckResult::Passed,
                                                &CardCheck::result);
                });
            });
            QCOMPARE(passed, count * 4 / 5);
        }
    }
};

KEYTURN_SUITE(ChecksBenchmark, "checks");

} // namespace keyturn::test

#include "checks_benchmark.moc"
