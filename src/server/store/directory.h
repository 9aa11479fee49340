#pragma once

#include "server/store/directory_rows.h"

namespace keyturn::server::store {

/// A row that the server did not write.
struct ForgedRow {
    const SignedTable* table = nullptr;
    Row values;

    /// Such as "accounts: maria".
    QString describe() const;
};

/// A tenant's accounts, credentials, delegations, freezes and policies, in memory. A copy is cheap. Each change is also
/// written.
class Directory {
public:
    /// Leaves the forged rows out, and adds them to the list.
    static Directory load(const Scope& scope, QList<ForgedRow>& forged);

    template <class R>
    const R* find(const QString& key) const {
        const auto found = rows<R>().constFind(key);
        return found == rows<R>().cend() ? nullptr : &found->row;
    }

    /// In the order of their keys.
    template <class R>
    QList<R> all() const {
        QList<R> found;
        for (const Signed<R>& entry : rows<R>()) {
            found << entry.row;
        }
        return found;
    }

    template <class R>
    QList<R> allOf(const std::function<bool(const R&)>& isWanted) const {
        QList<R> found;
        for (const Signed<R>& entry : rows<R>()) {
            if (isWanted(entry.row)) {
                found << entry.row;
            }
        }
        return found;
    }

    template <class R>
    void put(const Scope& scope, const R& row) {
        const Row values = row.toRow();
        keep(R::fromRow(values).value(), R::table.put(scope, values));
    }

    template <class R>
    void removeIf(const Scope& scope, const std::function<bool(const R&)>& isRemoved) {
        for (const Signed<R>& entry : Rows<R>(rows<R>())) {
            if (isRemoved(entry.row)) {
                R::table.remove(scope, entry.row.toRow());
                m_sum.subtract(entry.mac);
                std::get<Rows<R>>(m_rows).remove(entry.row.key());
            }
        }
    }

    const MacSum& sum() const { return m_sum; }

private:
    template <class R>
    struct Signed {
        R row;
        RowMac mac;
    };
    template <class R>
    using Rows = QMap<QString, Signed<R>>;

    template <class R>
    const Rows<R>& rows() const {
        return std::get<Rows<R>>(m_rows);
    }

    template <class R>
    void keep(const R& row, const RowMac& mac) {
        if (const auto earlier = rows<R>().constFind(row.key()); earlier != rows<R>().cend()) {
            m_sum.subtract(earlier->mac);
        }
        std::get<Rows<R>>(m_rows).insert(row.key(), {row, mac});
        m_sum.add(mac);
    }

    std::tuple<Rows<AccountRow>, Rows<TokenRow>, Rows<InvitationRow>, Rows<DeviceRow>, Rows<SecurityKeyRow>,
               Rows<ProviderSessionRow>, Rows<ChallengeRow>, Rows<DelegationRow>, Rows<FreezeRow>, Rows<PolicyRow>>
        m_rows;
    MacSum m_sum;
};

} // namespace keyturn::server::store
