#pragma once

#include "client/account/credentials.h"
#include "core/request/bodies.h"

#include <QProcess>

namespace keyturn::desktop {

/// `keyturn-server demo` as a child. It ends, and removes its data, when its standard input closes: so also if this
/// program is killed.
class DemoProcess : public QObject {
    Q_OBJECT
public:
    explicit DemoProcess(DemoJob job);
    ~DemoProcess() override;

    const DemoAccess& access() const { return m_access; }
    client::Profile profileOf(const QString& username) const { return {m_address, username}; }

signals:
    void ready();
    void failed(const QString& cause);

private:
    void readAccess();

    QProcess m_process;
    DemoAccess m_access;
    client::ServerAddress m_address;
};

} // namespace keyturn::desktop
