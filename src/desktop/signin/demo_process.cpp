#include "desktop/signin/demo_process.h"

#include "core/json/strict.h"

#include <QStandardPaths>

namespace keyturn::desktop {

DemoProcess::DemoProcess(DemoJob job) {
    const QString name = "keyturn-server";
    const QString beside = QStandardPaths::findExecutable(name, {QCoreApplication::applicationDirPath()});
    connect(&m_process, &QProcess::readyReadStandardOutput, this, &DemoProcess::readAccess);
    connect(
        &m_process, &QProcess::errorOccurred, this,
        [this](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart) {
                emit failed(tr("The program keyturn-server is neither beside this one nor on the PATH."));
            }
        },
        Qt::QueuedConnection);
    connect(&m_process, &QProcess::finished, this,
            [this] { emit failed(QString::fromLocal8Bit(m_process.readAllStandardError()).trimmed()); });
    m_process.start(beside.isEmpty() ? name : beside,
                    {"demo", "--private", "--listen", "127.0.0.1:0", "--job", nameOf(job)});
}

DemoProcess::~DemoProcess() {
    constexpr int timeoutMs = 10'000;
    m_process.disconnect(this);
    m_process.closeWriteChannel();
    m_process.waitForFinished(timeoutMs);
}

void DemoProcess::readAccess() {
    if (!m_process.canReadLine()) {
        return;
    }
    wire::read(parseOwnJson(m_process.readLine()), m_access);
    if (const auto address = client::ServerAddress::from(m_access.url, m_access.caPath)) {
        m_address = *address;
        emit ready();
    } else {
        emit failed(address.error().detail);
    }
}

} // namespace keyturn::desktop
