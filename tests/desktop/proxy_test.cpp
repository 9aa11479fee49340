#include "desktop/desk.h"
#include "server/base/private_file.h"
#include "server/keys/certificates.h"
#include "support/suite.h"

#include <QNetworkProxy>
#include <QTcpServer>
#include <QTcpSocket>

namespace keyturn::test {
namespace {

/// Takes a password, and leads every tunnel to one port of loopback.
class TunnellingProxy : public QTcpServer {
public:
    quint16 targetPort = 0;
    QByteArrayList askedFor;

    TunnellingProxy() {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this] {
            QTcpSocket* client = nextPendingConnection();
            connect(client, &QTcpSocket::readyRead, this, [this, client] { takeHeader(client); });
        });
    }

private:
    void takeHeader(QTcpSocket* client) {
        if (!client->peek(4096).endsWith("\r\n\r\n")) {
            return;
        }
        const QByteArray header = client->readAll();
        askedFor << header.split(' ').value(1);
        if (!header.contains("Basic " + QByteArray("pat:s3cret").toBase64())) {
            client->write(
                "HTTP/1.1 407 Who\r\nProxy-Authenticate: Basic realm=\"office\"\r\nContent-Length: 0\r\n\r\n");
            return;
        }
        client->disconnect(this);
        auto* target = new QTcpSocket(client);
        target->setProxy(QNetworkProxy::NoProxy);
        target->connectToHost(QHostAddress::LocalHost, targetPort);
        connect(client, &QTcpSocket::readyRead, target, [=] { target->write(client->readAll()); });
        connect(target, &QTcpSocket::readyRead, client, [=] { client->write(target->readAll()); });
        client->write("HTTP/1.1 200 OK\r\n\r\n");
    }
};

#ifdef Q_OS_WIN
/// As the settings of Windows store it: a format, a counter, flags, and then the proxy, its exceptions and a script.
void setSystemProxy(const QByteArray& address) {
    QByteArray value;
    QDataStream stream(&value, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    stream << 0x46 << 0 << (address.isEmpty() ? 1 : 3) << static_cast<int>(address.size());
    stream.writeRawData(address.constData(), static_cast<int>(address.size()));
    stream << 0 << 0;
    QCOMPARE(QProcess::execute(
                 "reg", {"add", R"(HKCU\Software\Microsoft\Windows\CurrentVersion\Internet Settings\Connections)", "/v",
                         "DefaultConnectionSettings", "/t", "REG_BINARY", "/d", value.toHex(), "/f"}),
             0);
}
#endif

} // namespace

/// A suite of its own, since the proxy is the whole process's.
class ProxyTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstRequestGoesThroughTheSystemProxyAndItsPasswordIsAskedOnce() {
        TunnellingProxy proxy;
#ifdef Q_OS_WIN
        setSystemProxy("127.0.0.1:" + QByteArray::number(proxy.serverPort()));
        const auto restore = qScopeGuard([] { setSystemProxy({}); });

#else
        qputenv("https_proxy", "http://127.0.0.1:" + QByteArray::number(proxy.serverPort()));
        qputenv("no_proxy", "127.0.0.1");
#endif

        DemoServer server;
        const auto authority = server::issueAuthority();
        const auto issued = server::issueCertificate(authority, {"keyturn.test", "127.0.0.1"}, systemTime() + 24h);
        server::writePrivateFile(server.path("server.pem"), issued.certificatePem);
        server::writePrivateFile(server.path("server.key"), issued.privateKeyPem);
        server::writePrivateFile(server.path("ca.pem"), authority.certificatePem);
        server.restart();
        server.file(refund("INV-1"));
        proxy.targetPort = static_cast<quint16>(QUrl(server.access().url).port());
        DemoAccess access = server.access();
        access.url = "https://keyturn.test";
        Desk desk;

        desk.submitSignIn(access, "analyst", access.passwords["analyst"]);
        desk.type("proxyUser", "pat");
        QCOMPARE(proxy.askedFor.value(0), "keyturn.test:443");
        desk.type("proxyPassword", "wrong");
        desk.click("useProxy");
        desk.expectText("proxyBanner", "The proxy refused that password.");
        desk.type("proxyPassword", "s3cret");
        desk.click("useProxy");

        desk.click("approve");
        desk.expectText("notice", "Verified.");
        QVERIFY(!desk.shows("proxyBanner"));
    }
};

KEYTURN_SUITE(ProxyTest, "proxy");

} // namespace keyturn::test

#include "proxy_test.moc"
