#include "support/postgres.h"

#include "core/crypto/digest.h"
#include "server/store/database.h"

#include <QProcess>

namespace keyturn::test {

QString freshPostgresDatabase() {
    const QString socket = qEnvironmentVariable("KEYTURN_TEST_POSTGRES");
    if (socket.isEmpty()) {
        return {};
    }
    const auto urlOf = [&socket](const QString& name) {
        return "postgresql:///" + name + "?user=keyturn&host=" + socket;
    };
    const QString name = "test_" + randomHex(4);
    server::Database(urlOf("postgres")).execute("CREATE DATABASE " + name);
    return urlOf(name);
}

bool controlPostgres(const QStringList& arguments) {
    return QProcess::execute(qEnvironmentVariable("KEYTURN_TEST_POSTGRES") + "/control", arguments) == 0;
}

PostgresCluster::PostgresCluster() {
    create({});
}

PostgresCluster::PostgresCluster(const PostgresCluster& primary, Standby) {
    create({primary.socket()});
}

PostgresCluster::~PostgresCluster() {
    if (QFile::exists(m_folder.filePath("data/postmaster.pid"))) {
        control({"stop", "--mode", "immediate"});
    }
}

bool PostgresCluster::control(const QStringList& arguments) const {
    return QProcess::execute(m_folder.filePath("control"), arguments) == 0;
}

QVariant PostgresCluster::sql(const QString& statement) const {
    return server::Database("postgresql:///postgres?user=keyturn&target_session_attrs=any&host=" + socket())
        .queryOnce(statement)
        .value(0)
        .value(0);
}

void PostgresCluster::create(const QStringList& arguments) const {
    if (QProcess::execute(KEYTURN_SOURCE_DIR "/tests/support/start-postgres", QStringList{socket()} + arguments) != 0) {
        qFatal("PostgreSQL did not start.");
    }
}

} // namespace keyturn::test
