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

} // namespace keyturn::test
