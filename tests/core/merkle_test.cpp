#include "core/audit/entry.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <QJsonDocument>

namespace keyturn::test {

class MerkleTest : public QObject {
    Q_OBJECT

    /// Straight from the definition in RFC 9162.
    static merkle::Hash plainRoot(const merkle::Proof& leaves) {
        qsizetype split = 1;
        while (split * 2 < leaves.size()) {
            split *= 2;
        }
        return leaves.size() == 1 ? leaves[0]
                                  : merkle::nodeHash(plainRoot(leaves.first(split)), plainRoot(leaves.mid(split)));
    }

    static merkle::Hash hashIn(const QJsonValue& text) { return QByteArray::fromBase64(text.toString().toLatin1()); }

private slots:
    void everyProofOfSmallTreesHoldsAndNoOtherDoes() {
        merkle::Proof leaves;
        const merkle::Subtrees subtrees = [&leaves](quint64 end, int level) {
            return plainRoot(leaves.mid(static_cast<qsizetype>(end) - (1LL << level), 1LL << level));
        };
        merkle::Frontier frontier;
        for (quint64 size = 1; size <= 35; ++size) {
            leaves << merkle::leafHash(QByteArray::number(size));
            frontier.add(leaves.last());
            const merkle::Hash root = plainRoot(leaves);
            QCOMPARE(frontier.root(), root);
            for (quint64 index = 0; index < size; ++index) {
                const auto place = static_cast<qsizetype>(index);
                const merkle::Proof inclusion = merkle::inclusionProof(index, size, subtrees);
                QVERIFY(merkle::provesInclusion(inclusion, leaves[place], index, size, root));
                QVERIFY(!merkle::provesInclusion(inclusion, leaves[place], index + 1, size, root));
                const merkle::Proof growth = merkle::consistencyProof(index + 1, size, subtrees);
                QVERIFY(merkle::provesConsistency(growth, index + 1, plainRoot(leaves.first(place + 1)), size, root));
                QVERIFY(!merkle::provesConsistency(growth, index + 1, merkle::leafHash("other"), size, root));
            }
        }
    }

    void thePublicProofsGetTheRightVerdict() {
        if (publicData("merkle").isEmpty()) {
            QSKIP("The public sets are absent. KEYTURN_PUBLIC_DATA names their folder.");
        }
        const QByteArray lines =
            contentOf(publicData("merkle/inclusion.jsonl")) + contentOf(publicData("merkle/consistency.jsonl"));
        QCOMPARE(lines.count('\n'), 196);
        for (const QByteArray& line : lines.trimmed().split('\n')) {
            const QJsonValue given = QJsonDocument::fromJson(line).object();
            // Some are 2^64 - 1, which JSON parsers round.
            const auto number = [&line](const QByteArray& name) {
                return line.mid(line.indexOf(name) + name.size() + 2).split(',').first().toULongLong();
            };
            const merkle::Proof proof = proofFrom(given["proof"].toVariant().toStringList());
            const bool holds = given["root"].isString()
                                   ? merkle::provesInclusion(proof, hashIn(given["leafHash"]), number("leafIdx"),
                                                             number("treeSize"), hashIn(given["root"]))
                                   : merkle::provesConsistency(proof, number("size1"), hashIn(given["root1"]),
                                                               number("size2"), hashIn(given["root2"]));
            QVERIFY2(holds != given["wantErr"].toBool(), line);
        }
    }
};

KEYTURN_SUITE(MerkleTest, "merkle");

} // namespace keyturn::test

#include "merkle_test.moc"
