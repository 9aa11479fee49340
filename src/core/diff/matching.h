#pragma once

#include <QJsonArray>
#include <QStringList>
#include <optional>

namespace keyturn {

/// An entry of a list, before and after. A side that lacks it is undefined.
struct MatchedEntry {
    /// What stands in its path's brackets: "sku=A-1", or its index.
    QString label;
    QJsonValue before = QJsonValue::Undefined;
    QJsonValue after = QJsonValue::Undefined;
};

struct MatchedLists {
    QList<MatchedEntry> entries;
    /// The labels of the entries that both sides have, if they stand in another order afterwards.
    std::optional<std::pair<QStringList, QStringList>> orders;
};

/// Pairs entries by a member that names them, such as `id` or `sku`. With no such member, it pairs them by their places
/// from both ends. Either way, one inserted entry is one change.
MatchedLists matchEntries(const QJsonArray& before, const QJsonArray& after);

} // namespace keyturn
