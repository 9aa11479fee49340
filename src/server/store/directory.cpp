#include "server/store/directory.h"

#include "core/text/visible.h"

namespace keyturn::server::store {

QString ForgedRow::describe() const {
    constexpr qsizetype longestKey = 64;
    QStringList key;
    for (const QVariant& value : values.first(table->keyColumns)) {
        key << visible(value.toString().left(longestKey));
    }
    return table->name + ": " + key.join(' ').trimmed();
}

Directory Directory::load(const Scope& scope, QList<ForgedRow>& forged) {
    Directory directory;
    const auto loadTable = [&]<class R>(const Rows<R>&) {
        R::table.forEach(scope, [&](const SignedTable::StoredRow& stored) {
            if (const auto row = stored.isGenuine ? R::fromRow(stored.values) : std::nullopt) {
                directory.keep(*row, stored.mac);
            } else {
                forged.push_back({&R::table, stored.values});
            }
        });
    };
    std::apply([&](const auto&... tables) { (loadTable(tables), ...); }, directory.m_rows);
    return directory;
}

} // namespace keyturn::server::store
