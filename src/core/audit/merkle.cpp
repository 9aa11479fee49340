#include "core/audit/merkle.h"

#include "core/crypto/digest.h"

#include <bit>

namespace keyturn::merkle {
namespace {

/// Where a range of more than one leaf parts into its two subtrees.
quint64 splitOf(quint64 begin, quint64 end) {
    return begin + std::bit_floor(end - begin - 1);
}

Hash rangeRoot(quint64 begin, quint64 end, const Subtrees& subtrees) {
    if (std::has_single_bit(end - begin)) {
        return subtrees(end, std::countr_zero(end - begin));
    }
    const quint64 split = splitOf(begin, end);
    return nodeHash(rangeRoot(begin, split, subtrees), rangeRoot(split, end, subtrees));
}

struct Sibling {
    quint64 begin;
    quint64 end;
    bool isLeft;
};

/// The subtrees beside the way from the root down to the leaves before `goal`, from the bottom up. The way ends at the
/// last of those leaves or, if `stopsEarly`, at the first subtree that ends with it.
QList<Sibling> siblingsOnTheWay(quint64 goal, quint64 size, bool stopsEarly) {
    QList<Sibling> siblings;
    for (quint64 begin = 0, end = size; stopsEarly ? end != goal : end - begin > 1;) {
        const quint64 split = splitOf(begin, end);
        siblings.prepend(goal > split ? Sibling{begin, split, true} : Sibling{split, end, false});
        (goal > split ? begin : end) = split;
    }
    return siblings;
}

Proof rootsOf(const QList<Sibling>& siblings, const Subtrees& subtrees) {
    Proof proof;
    for (const Sibling& sibling : siblings) {
        proof << rangeRoot(sibling.begin, sibling.end, subtrees);
    }
    return proof;
}

bool areHashes(const Proof& hashes) {
    return std::ranges::all_of(hashes, [](const Hash& hash) { return hash.size() == hashBytes; });
}

} // namespace

Hash leafHash(QByteArrayView leaf) {
    return sha256(QByteArray(1, '\0').append(leaf));
}

Hash nodeHash(const Hash& left, const Hash& right) {
    return sha256('\1' + left + right);
}

QList<Hash> completedBy(const Hash& leaf, quint64 index, const Subtrees& subtrees) {
    QList<Hash> roots{leaf};
    for (int level = 0; level < std::countr_one(index); ++level) {
        roots << nodeHash(subtrees(index + 1 - (quint64{1} << level), level), roots.last());
    }
    return roots;
}

Hash rootOf(quint64 size, const Subtrees& subtrees) {
    return size == 0 ? sha256({}) : rangeRoot(0, size, subtrees);
}

Proof inclusionProof(quint64 index, quint64 size, const Subtrees& subtrees) {
    return rootsOf(siblingsOnTheWay(index + 1, size, false), subtrees);
}

Proof consistencyProof(quint64 earlier, quint64 size, const Subtrees& subtrees) {
    Proof proof = rootsOf(siblingsOnTheWay(earlier, size, true), subtrees);
    // Where the way ends in the whole earlier tree, the verifier has that root already.
    if (earlier != size && !std::has_single_bit(earlier)) {
        proof.prepend(subtrees(earlier, std::countr_zero(earlier)));
    }
    return proof;
}

bool provesInclusion(const Proof& proof, const Hash& leaf, quint64 index, quint64 size, const Hash& root) {
    const QList<Sibling> siblings = index < size ? siblingsOnTheWay(index + 1, size, false) : QList<Sibling>();
    if (index >= size || proof.size() != siblings.size() || !areHashes(proof + Proof{leaf})) {
        return false;
    }
    Hash hash = leaf;
    for (qsizetype step = 0; step < proof.size(); ++step) {
        hash = siblings[step].isLeft ? nodeHash(proof[step], hash) : nodeHash(hash, proof[step]);
    }
    return hash == root;
}

bool provesConsistency(const Proof& proof, quint64 earlier, const Hash& earlierRoot, quint64 size, const Hash& root) {
    if (earlier == 0 || earlier >= size) {
        return earlier == size && earlier > 0 && proof.isEmpty() && earlierRoot == root;
    }
    const QList<Sibling> siblings = siblingsOnTheWay(earlier, size, true);
    const Proof path = std::has_single_bit(earlier) ? Proof{earlierRoot} + proof : proof;
    if (path.size() != siblings.size() + 1 || !areHashes(path)) {
        return false;
    }
    Hash old = path.first();
    Hash present = path.first();
    for (qsizetype step = 0; step < siblings.size(); ++step) {
        const Hash& sibling = path[step + 1];
        old = siblings[step].isLeft ? nodeHash(sibling, old) : old;
        present = siblings[step].isLeft ? nodeHash(sibling, present) : nodeHash(present, sibling);
    }
    return old == earlierRoot && present == root;
}

Frontier::Frontier(quint64 size, const Subtrees& subtrees) : m_size(size) {
    for (quint64 end = size; end > 0; end &= end - 1) {
        const int level = std::countr_zero(end);
        m_byLevel.at(static_cast<std::size_t>(level)) = subtrees(end, level);
    }
}

QList<Hash> Frontier::add(const Hash& leaf) {
    QList<Hash> roots = completedBy(leaf, m_size++, subtrees());
    m_byLevel.at(static_cast<std::size_t>(roots.size() - 1)) = roots.last();
    return roots;
}

Hash Frontier::root() const {
    return rootOf(m_size, subtrees());
}

Subtrees Frontier::subtrees() const {
    return [this](quint64, int level) { return m_byLevel.at(static_cast<std::size_t>(level)); };
}

} // namespace keyturn::merkle
