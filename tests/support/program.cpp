#include "support/program.h"

#include "core/json/strict.h"

#include <QTest>

namespace keyturn::test {

QJsonArray Finished::jsonLines() const {
    QJsonArray lines;
    for (const QByteArray& line : out.isEmpty() ? QByteArrayList() : out.trimmed().split('\n')) {
        lines.append(parseOwnJson(line));
    }
    return lines;
}

Program::Program(const QString& name, const QStringList& arguments, const QByteArray& input,
                 const QMap<QString, QString>& environment) {
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    variables.insert("LC_ALL", "C.UTF-8");
    for (const QString& variable : environment.keys()) {
        variables.insert(variable, environment[variable]);
    }
    m_process.setProcessEnvironment(variables);
    m_process.start(KEYTURN_BIN_DIR "/" + name, arguments);
    m_process.write(input);
    m_process.closeWriteChannel();
}

Program::~Program() {
    m_process.kill();
    m_process.waitForFinished();
}

Finished Program::finish() {
    const bool ended = QTest::qWaitFor([this] { return m_process.state() == QProcess::NotRunning; }, 120'000);
    const bool endedWell =
        ended && m_process.exitStatus() == QProcess::NormalExit && m_process.error() != QProcess::FailedToStart;
    return {endedWell ? m_process.exitCode() : -1, m_process.readAllStandardOutput(), m_process.readAllStandardError()};
}

} // namespace keyturn::test
