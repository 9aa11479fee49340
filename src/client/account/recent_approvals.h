#pragma once

#include <QStringList>

namespace keyturn::client {

/// The ids of the requests that the user has approved since the program started, and has not taken back.
class RecentApprovals {
public:
    void add(const QString& id) {
        constexpr qsizetype mostKept = 1000;
        remove(id);
        m_ids << id;
        if (m_ids.size() > mostKept) {
            m_ids.removeFirst();
        }
    }

    void remove(const QString& id) { m_ids.removeAll(id); }
    /// Empty if there is none.
    QString last() const { return m_ids.value(m_ids.size() - 1); }

private:
    QStringList m_ids;
};

} // namespace keyturn::client
