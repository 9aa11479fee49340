#include "core/diff/changes.h"
#include "core/diff/comparison.h"
#include "core/diff/diff.h"
#include "core/diff/masked_diff.h"
#include "core/json/canonical.h"
#include "core/json/strict.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <QTest>

namespace keyturn::test {

/// Plans of Terraform and OpenTofu, and the lists in them and in any other JSON.
class PlanTest : public QObject {
    Q_OBJECT

    static QJsonValue kept(const QByteArray& members) {
        const QJsonObject diff{{"terraform", json("{'format_version': '1.2', " + members + '}')}};
        return checkDiff(diff, {}).isEmpty() ? diffToKeep(diff) : QJsonValue();
    }

    static QStringList changedRowsOf(const Diff& diff) {
        const auto side = [](const QJsonValue& value) { return value.isUndefined() ? "-" : plainText(value); };
        QStringList lines;
        for (const DiffRow& row : diff.rows) {
            if (row.changed()) {
                lines << (diff.groups[row.group] + ' ' + row.field + (row.forcesReplacement ? "!" : "") + ": " +
                          side(row.before) + " > " + side(row.after))
                             .trimmed();
            }
        }
        return lines;
    }

private slots:
    void whatDestroysComesFirstAndFeedsTheChecks() {
        const QJsonValue diff = kept(R"('resource_changes': [
            {'address': 'a.new', 'change': {'actions': ['create'], 'before': null, 'after': {'tags': ['x', null]}, 'after_unknown': {'id': true, 'tags': [false, true]}}},
            {'address': 'a.same', 'change': {'actions': ['no-op'], 'before': {'n': 1}, 'after': {'n': 1}}},
            {'address': 'data.a.read', 'change': {'actions': ['read'], 'before': null, 'after': {}}},
            {'address': 'a.moved', 'previous_address': 'a.old', 'change': {'actions': ['no-op'], 'before': {'n': 1}, 'after': {'n': 1}}},
            {'address': 'a.tainted', 'change': {'actions': ['create', 'delete'], 'before': {'n': 1}, 'after': {'n': 1}}},
            {'address': 'a.db', 'change': {'actions': ['delete', 'create'], 'before': {'n': 1, 'zone': {'name': 'a'}}, 'after': {'n': 2, 'zone': {'name': 'b'}}, 'replace_paths': [['zone']]}},
            {'address': 'a.db', 'deposed': '0f1', 'change': {'actions': ['delete'], 'before': {'n': 0}, 'after': null}}],
            'output_changes': {'url': {'actions': ['update'], 'before': 'x', 'after_unknown': true}, 'kept': {'actions': ['no-op']}})");
        QCOMPARE(changedRowsOf(readDiff(diff)),
                 (QStringList{"destroy · a.db (deposed 0f1) n: 0 > -", "replace · a.tainted (action): - > replace",
                              "replace · a.db n: 1 > 2", "replace · a.db zone.name!: a > b",
                              "create · a.new id: - > (known after apply)", "create · a.new tags[0]: - > x",
                              "create · a.new tags[1]: - > (known after apply)",
                              "move · a.moved (address): a.old > a.moved", "output · url : x > (known after apply)"}));
        QStringList actions;
        const QJsonArray changes = changesIn(diff).value();
        for (const QJsonValue change : changes) {
            actions << change["action"].toString();
        }
        QCOMPARE(actions, (QStringList{"delete", "replace", "replace", "create", "rename"}));
    }

    void aValueThatIsSensitiveAnywhereIsHiddenEverywhere() {
        const QJsonValue diff = kept(R"('variables': {'key': {'value': 'made-up-3'}},
            'configuration': {'root_module': {'variables': {'key': {'sensitive': true}}}},
            'prior_state': {'values': {'root_module': {'child_modules': [{'resources': [{'values': {'pin': 73915}, 'sensitive_values': {'pin': true}}]}]}}},
            'resource_changes': [{'address': 'a.db', 'change': {'actions': ['update'],
                'before': {'login': {'word': 'made-up-1'}, 'copy': 'made-up-1', 'port': 1},
                'after': {'login': {'word': 'made-up-2'}, 'copy': 'made-up-2', 'port': 2, 'url': 'db://app:made-up-3@x', 'pins': [73915]},
                'before_sensitive': {'login': true}, 'after_sensitive': {'login': {'word': true}}}}])");
        const QByteArray stored = canonicalJson(diff);
        QVERIFY2(!stored.contains("made-up") && !stored.contains("73915"), stored);
        const QJsonValue change = changesIn(diff).value().at(0);
        QVERIFY(change["before"]["copy"] != change["after"]["copy"]);
        QCOMPARE(change["after"]["port"], 2);
    }

    void whatIsNoPlanIsRefused_data() {
        QTest::addColumn<QByteArray>("members");
        QTest::newRow("a state") << QByteArray("'values': {}");
        QTest::newRow("failed") << QByteArray("'planned_values': {}, 'errored': true");
        QTest::newRow("a new action") << QByteArray(
            "'resource_changes': [{'address': 'a', 'change': {'actions': ['melt']}}]");
    }

    void whatIsNoPlanIsRefused() {
        QFETCH(const QByteArray, members);
        QVERIFY(kept(members).isNull());
        QVERIFY(kept("'planned_values': {}").isObject());
    }

    void theSamplePlanKeepsNoSecret() {
        const QString path = publicData("../samples/diffs/terraform-plan.json");
        if (path.isEmpty()) {
            QSKIP("The sample is not there.");
        }
        const QJsonObject diff{{"terraform", parseOwnJson(contentOf(path))}};
        QVERIFY(checkDiff(diff, {}).isEmpty());
        QVERIFY(!canonicalJson(diffToKeep(diff)).contains("made-up-password"));
        QCOMPARE(readDiff(diffToKeep(diff)).groups.mid(0, 2),
                 (QStringList{"destroy · terraform_data.old_bucket", "replace · terraform_data.orders_db"}));
    }

    void kubectlsFilesAreNamedAsObjects() {
        const auto fileOf = [](const QString& name, const QString& hunk) {
            return QString("diff -u -N /tmp/LIVE-27/%1 /tmp/MERGED-93/%1\n--- /tmp/LIVE-27/%1\t2027-01-02 "
                           "06:10:00.100000000 +0000\n"
                           "+++ /tmp/MERGED-93/%1\t2027-01-02 06:10:00.100000000 +0000\n%2")
                .arg(name, hunk);
        };
        const QString text =
            fileOf("apps.v1.Deployment.shop.web", "@@ -6 +6 @@\n-  replicas: 2\n+  replicas: 0\n") +
            fileOf("v1.ConfigMap.shop.app.v2.Settings", "@@ -1 +0,0 @@\n-kind: ConfigMap\n") +
            fileOf("rbac.authorization.k8s.io.v1.ClusterRole..admin", "@@ -0,0 +1 @@\n+kind: ClusterRole\n");
        const QJsonArray changes = changesIn(QJsonObject{{"unified", text}}).value();
        QStringList found;
        for (const QJsonValue change : changes) {
            found << change["action"].toString() + ' ' + change["id"].toString();
        }
        QCOMPARE(found, (QStringList{"update Deployment shop/web", "delete ConfigMap shop/app.v2.Settings",
                                     "create ClusterRole admin"}));
        const QString later = QString(text).replace("LIVE-27", "LIVE-5").replace("06:10:00", "06:20:00");
        QVERIFY(isSameDiff(QJsonObject{{"unified", text}}, QJsonObject{{"unified", later}}));
        QVERIFY(!isSameDiff(QJsonObject{{"unified", text}},
                            QJsonObject{{"unified", QString(later).replace("shop.web", "shop.db")}}));
    }

    void aCheckGetsBothPathsOfAFile_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("paths");
        const QString hunk = "@@ -1 +1 @@\n-a\n+b\n";
        QTest::newRow("renamed")
            << "diff --git a/ci/x b/off/x\nsimilarity index 100%\nrename from ci/x\nrename to off/x\n"
            << "ci/x > off/x";
        QTest::newRow("other prefixes") << "diff --git i/ci/x w/ci/x\n--- i/ci/x\n+++ w/ci/x\n" + hunk << "ci/x > ci/x";
        QTest::newRow("no prefixes") << "diff --git ci/x ci/x\n--- ci/x\n+++ ci/x\n" + hunk << "ci/x > ci/x";
        QTest::newRow("two files") << "--- ../x.orig\n+++ ./ci/x\n" + hunk << "../x.orig > ci/x";
        QTest::newRow("deleted") << "--- a/ci/x\n+++ /dev/null\n@@ -1 +0,0 @@\n-a\n" << "ci/x > ci/x";
    }

    void aCheckGetsBothPathsOfAFile() {
        QFETCH(const QString, text);
        const QJsonValue change = changesIn(QJsonObject{{"unified", text}}).value().at(0);
        QTEST(change["previous_id"].toString() + " > " + change["id"].toString(), "paths");
    }

    void theValueBesideASecretsNameIsMasked() {
        const QJsonValue patch =
            json("{'document': {'env': [{'name': 'ZONE', 'value': 'west'}]}, 'patch': [{'op': 'add', "
                 "'path': '/env/0', 'value': {'name': 'PAY_SECRET', 'value': 'made-up-1'}}]}");
        const QJsonObject text{{"unified",
                                "@@ -1,5 +1,5 @@\n  {\"env\":[{\"name\":\"DB_PASSWORD\",\"value\":\"made-up-2\"}]}\n"
                                "   - name: DB_PASSWORD\n-    value: made-up-2\n+    value: made-up-3\n   - name: "
                                "ZONE\n     value: west\n"}};
        for (const QJsonValue& diff : {patch, QJsonValue(text)}) {
            const QJsonValue stored = maskedDiff(diff, {});
            QVERIFY2(!canonicalJson(stored).contains("made-up") && canonicalJson(stored).contains("west"),
                     canonicalJson(stored));
            QCOMPARE(readDiff(stored).changedCount(), readDiff(diff).changedCount());
        }
    }

    void listsAreMatchedByTheirKey_data() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QStringList>("rows");
        const auto add = [](const char* name, const QByteArray& before, const QByteArray& after,
                            const QStringList& rows) { QTest::newRow(name) << before << after << rows; };
        add("an edit", "[{'sku': 'A', 'n': 1}, {'sku': 'B', 'n': 2}]", "[{'sku': 'A', 'n': 1}, {'sku': 'B', 'n': 3}]",
            {"[sku=B].n: 2 > 3"});
        add("an insertion", "[{'id': 1}, {'id': 2}]", "[{'id': 9}, {'id': 1}, {'id': 2}]", {"[id=9, at 0].id: - > 9"});
        add("a removal", "[{'name': 'a'}, {'name': 'b'}]", "[{'name': 'b'}]", {"[name=a].name: a > -"});
        add("another order", "[{'id': 1}, {'id': 2}]", "[{'id': 2}, {'id': 1}]", {"[order]: id=1, id=2 > id=2, id=1"});
        add("a key that repeats", "[{'id': 1, 'n': 1}, {'id': 1, 'n': 2}]", "[{'id': 1, 'n': 1}, {'id': 1, 'n': 3}]",
            {"[1].n: 2 > 3"});
        add("a key changes its type", "[{'id': 1}]", "[{'id': '1'}]", {"[id=1].id: 1 > 1"});
        add("plain values", "['a', 'b', 'c']", "['a', 'x', 'b', 'c']", {"[1]: - > x"});
        add("repeated values", "['a', 'a', 'a']", "['a', 'a']", {"[2]: a > -"});
    }

    void listsAreMatchedByTheirKey() {
        QFETCH(const QByteArray, before);
        QFETCH(const QByteArray, after);
        QTEST(changedRowsOf(diffOf({}, json(before), json(after))), "rows");
    }
};

KEYTURN_SUITE(PlanTest, "plan");

} // namespace keyturn::test

#include "plan_test.moc"
