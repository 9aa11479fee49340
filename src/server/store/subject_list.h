#pragma once

#include "core/request/subjects.h"

#include <QtEndian>
#include <span>

namespace keyturn::server::store {

/// The subjects of all of a request's versions, as short hashes. It is stored in the request's row.
class SubjectList {
public:
    struct Entry {
        qint64_le key;
        qint64_le scope;
        /// What the present version pays on it, in the currency's smallest unit. Below zero if it pays nothing.
        qint64_le units;
    };

    static qint64 hashOf(const QString& text);
    static Entry entryOf(const Subject& subject);

    SubjectList() = default;
    explicit SubjectList(QByteArray column) : m_bytes(std::move(column)) {}
    explicit SubjectList(std::vector<Entry> entries);

    /// With the subjects of the present version, which alone have amounts.
    SubjectList with(const Subjects& present) const;

    const QByteArray& column() const { return m_bytes; }
    /// Sorted by key and scope.
    std::span<const Entry> entries() const;
    /// With no scope, in any.
    const Entry* find(qint64 key, std::optional<qint64> scope) const;

private:
    QByteArray m_bytes;
};

} // namespace keyturn::server::store
