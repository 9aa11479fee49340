#pragma once

#include <QString>
#include <QTemporaryDir>
#include <QVariant>

namespace keyturn::test {

/// The URL of a new, empty database. Empty unless the test runs under `with-postgres`.
QString freshPostgresDatabase();
/// Whether pg_ctl took these arguments.
bool controlPostgres(const QStringList& arguments);

/// A cluster of its own, on a socket in a temporary folder.
class PostgresCluster {
public:
    struct Standby {};

    PostgresCluster();
    /// It follows `primary` by streaming replication.
    PostgresCluster(const PostgresCluster& primary, Standby);
    ~PostgresCluster();
    Q_DISABLE_COPY_MOVE(PostgresCluster)

    QString socket() const { return m_folder.path(); }
    /// Whether pg_ctl took these arguments.
    bool control(const QStringList& arguments) const;
    /// The first value of the result, if any.
    QVariant sql(const QString& statement) const;

private:
    void create(const QStringList& arguments) const;

    QTemporaryDir m_folder;
};

} // namespace keyturn::test
