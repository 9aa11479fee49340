#include "support/demo_server.h"
#include "support/suite.h"

#include <sys/resource.h>

namespace keyturn::test {

/// Each file that a user names is refused at its limit, and not read until the memory is full.
class EndlessFilesTest : public QObject {
    Q_OBJECT

    DemoServer m_server;

private slots:
    void initTestCase() {
        saved(m_server.path("keys.txt"), m_server.get({}, "/v1/keys").body);
        QVERIFY(QFile::link("/dev/zero", m_server.path("endless.json")));
        saved(m_server.path("with-schema.toml"),
              "format = 1\n[roles.ops]\n[[tools]]\nname = 'a'\nversion = 'v1'\nclass = 'internal'\ntier = 'review'\n"
              "reversible = true\nreviewers = ['ops']\nschema_file = 'endless.json'\n");
        QVERIFY(QDir(m_server.path({})).mkdir("endless"));
        QVERIFY(QFile::link("/dev/zero", m_server.path("endless/keyturn.toml")));
    }

    void anEndlessFileIsRefused_data() {
        QTest::addColumn<QString>("reason");
        const auto row = [](const char* command, const char* reason) { QTest::newRow(command) << reason; };
        row("keyturn-cli submit /dev/zero", "limited to 64 MiB");
        row("keyturn-cli mcp-policy /dev/zero", "limited to 64 MiB");
        row("keyturn-cli backtest /dev/zero", "limited to 1 MiB");
        row("keyturn-cli verify /dev/zero --keys keys.txt", "NUL bytes");
        row("keyturn-cli verify keys.txt --keys /dev/zero", "NUL bytes");
        row("keyturn-cli mcp-policy --url https://127.0.0.1:1 --ca /dev/zero", "no certificate");
        row("keyturn-server policy check /dev/zero", "limited to 1 MiB");
        row("keyturn-server policy check with-schema.toml", "limited to 1 MiB");
        row("keyturn-server policy test policy.toml /dev/zero", "limited to 1 MiB");
        row("keyturn-server connector check http://127.0.0.1:1 /dev/zero", "limited to 4 MiB");
        row("keyturn-server connector check https://127.0.0.1:1 keys.txt --ca /dev/zero", "limited to 16 MiB");
        row("keyturn-server demo --data new --webhooks /dev/zero", "limited to 16 MiB");
        row("keyturn-server user list --data endless", "limited to 16 MiB");
    }

    void anEndlessFileIsRefused() {
        QFETCH(const QString, reason);
        const QStringList command = QString(QTest::currentDataTag()).split(' ');
        QProcessEnvironment environment;
        environment.insert("LC_ALL", "C.UTF-8");
        environment.insert("KEYTURN_URL", m_server.access().url);
        environment.insert("KEYTURN_CA", m_server.access().caPath);
        environment.insert("KEYTURN_TOKEN", m_server.reviewer("auditor").token);
        QProcess program;
        program.setProcessEnvironment(environment);
        program.setWorkingDirectory(m_server.path({}));
        program.setProcessChannelMode(QProcess::MergedChannels);
#ifndef __SANITIZE_ADDRESS__
        program.setChildProcessModifier([] {
            const rlimit memory{rlim_t{256} << 20, rlim_t{256} << 20};
            setrlimit(RLIMIT_DATA, &memory);
        });
#endif
        program.start(KEYTURN_BIN_DIR "/" + command.first(), command.mid(1));
        QVERIFY(program.waitForFinished(120'000));
        const QString printed = QString::fromUtf8(program.readAll());
        QVERIFY2(program.exitStatus() == QProcess::NormalExit && program.exitCode() != 0 && printed.contains(reason),
                 qPrintable(printed));
    }
};

KEYTURN_SUITE(EndlessFilesTest, "endless_files");

} // namespace keyturn::test

#include "endless_files_test.moc"
