#include "server/store/subject_list.h"

#include "server/store/driver.h"

#include <sodium.h>

namespace keyturn::server::store {
namespace {

std::pair<qint64, qint64> subjectOrderOf(const SubjectList::Entry& entry) {
    return {entry.key, entry.scope};
}

} // namespace

// Two subjects with one hash would only make their requests look related.
qint64 SubjectList::hashOf(const QString& text) {
    static constexpr std::array<unsigned char, crypto_shorthash_KEYBYTES> noKey{};
    StoredBytes stored;
    const QByteArrayView bytes = stored.of(QStringView(text));
    std::array<unsigned char, crypto_shorthash_BYTES> hash{};
    crypto_shorthash(hash.data(), reinterpret_cast<const unsigned char*>(bytes.constData()),
                     static_cast<std::size_t>(bytes.size()), noKey.data());
    return qFromLittleEndian<qint64>(hash.data());
}

SubjectList::Entry SubjectList::entryOf(const Subject& subject) {
    return {qint64_le(hashOf(subject.key)), qint64_le(hashOf(subject.scope)),
            qint64_le(subject.amount ? subject.amount->units() : -1)};
}

// Of two entries for one subject, the first is kept.
SubjectList::SubjectList(std::vector<Entry> entries) {
    std::ranges::stable_sort(entries, {}, subjectOrderOf);
    entries.erase(std::ranges::unique(entries, {}, subjectOrderOf).begin(), entries.end());
    m_bytes = QByteArray(reinterpret_cast<const char*>(entries.data()),
                         static_cast<qsizetype>(entries.size() * sizeof(Entry)));
}

SubjectList SubjectList::with(const Subjects& present) const {
    std::vector<Entry> all;
    std::ranges::transform(present, std::back_inserter(all), entryOf);
    for (const Entry& earlier : entries()) {
        all.push_back({earlier.key, earlier.scope, qint64_le(-1)});
    }
    return SubjectList(std::move(all));
}

std::span<const SubjectList::Entry> SubjectList::entries() const {
    return {reinterpret_cast<const Entry*>(m_bytes.constData()),
            static_cast<std::size_t>(m_bytes.size()) / sizeof(Entry)};
}

const SubjectList::Entry* SubjectList::find(qint64 key, std::optional<qint64> scope) const {
    const auto all = entries();
    const auto found = std::ranges::lower_bound(all, std::pair(key, scope.value_or(std::numeric_limits<qint64>::min())),
                                                {}, subjectOrderOf);
    return found != all.end() && found->key == key && (!scope || found->scope == *scope) ? &*found : nullptr;
}

} // namespace keyturn::server::store
