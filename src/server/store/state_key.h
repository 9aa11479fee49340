#pragma once

#include "server/store/driver.h"

#include <QtEndian>
#include <array>

namespace keyturn::server {

/// A row's MAC. One half is stored in the row. The other half is only ever added to a sum, so that no one who reads
/// the database can pick rows that give the same sum.
struct RowMac {
    using Half = std::array<quint64, 2>;

    Half stored{};
    Half secret{};

    QByteArray column() const { return {reinterpret_cast<const char*>(stored.data()), sizeof stored}; }
    bool isIn(const QVariant& column) const;
    bool operator==(const RowMac&) const = default;
};

/// A running keyed hash of a set of rows, in any order.
class MacSum {
public:
    void add(const RowMac& mac);
    void subtract(const RowMac& mac);
    QByteArray bytes() const { return {reinterpret_cast<const char*>(m_sum.data()), sizeof m_sum}; }

private:
    RowMac::Half m_sum{};
};

/// The key under which rows are signed. It is not in the database.
class StateKey {
public:
    explicit StateKey(const QByteArray& secret);

    RowMac macOf(QLatin1String table, const QString& tenant, const Row& values, const Row& moreValues = {}) const;
    /// For values that are signed as one.
    static QByteArray hashOf(const Row& values);

private:
    QByteArray m_key;
};

} // namespace keyturn::server
