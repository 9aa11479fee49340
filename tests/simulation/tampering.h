#pragma once

#include "core/base/names.h"
#include "server/store/database.h"
#include "simulation/dice.h"

namespace keyturn::simulation {

enum class Tampering { RollBack, Edit, Delete, Replay };
constexpr auto namesOf(Tampering) {
    return std::array{"roll back", "edit a row", "delete a row", "replay a row"};
}

/// Someone who can read and write the database, and has no key.
class Intruder {
public:
    Intruder(server::Database& database, Dice& dice) : m_database(database), m_dice(dice) {}

    /// Keeps a copy of all rows.
    void copyDatabase();
    /// False if that changed nothing that is live.
    bool tamper(Tampering tampering);

private:
    using Tables = QMap<QString, QList<server::Row>>;

    Tables allRows();
    /// What the head vouches for, without the feed's order.
    QList<server::Row> liveRows();
    void putBack(const QString& table, const QList<server::Row>& rows);
    void edit();
    void remove();
    void replay();
    QString someRequest(const QString& condition);

    server::Database& m_database;
    Dice& m_dice;
    Tables m_copy;
};

} // namespace keyturn::simulation
