#pragma once

#include <QByteArray>
#include <QList>
#include <functional>

/// The Merkle tree of RFC 9162. Leaves count from 0.
namespace keyturn::merkle {

using Hash = QByteArray;
using Proof = QList<Hash>;
constexpr qsizetype hashBytes = 32;

Hash leafHash(QByteArrayView leaf);
Hash nodeHash(const Hash& left, const Hash& right);

/// The root of the full subtree of 2^level leaves that ends just before leaf `end`.
using Subtrees = std::function<Hash(quint64 end, int level)>;

/// The roots of the subtrees that a new last leaf completes, by level: its own hash comes first.
QList<Hash> completedBy(const Hash& leaf, quint64 index, const Subtrees& subtrees);
Hash rootOf(quint64 size, const Subtrees& subtrees);
Proof inclusionProof(quint64 index, quint64 size, const Subtrees& subtrees);
/// For 0 < earlier <= size.
Proof consistencyProof(quint64 earlier, quint64 size, const Subtrees& subtrees);

bool provesInclusion(const Proof& proof, const Hash& leaf, quint64 index, quint64 size, const Hash& root);
bool provesConsistency(const Proof& proof, quint64 earlier, const Hash& earlierRoot, quint64 size, const Hash& root);

/// Takes leaves one by one, and keeps only what the root needs.
class Frontier {
public:
    Frontier() = default;
    /// Of a tree that has this many leaves already.
    Frontier(quint64 size, const Subtrees& subtrees);

    /// Gives what `completedBy` gives.
    QList<Hash> add(const Hash& leaf);
    quint64 size() const { return m_size; }
    Hash root() const;

private:
    Subtrees subtrees() const;

    quint64 m_size = 0;
    /// The latest full subtree of each level.
    std::array<Hash, 64> m_byLevel;
};

} // namespace keyturn::merkle
