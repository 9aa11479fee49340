#include "client/api/oidc_browser_flow.h"

#include "core/crypto/digest.h"
#include "core/identity/single_sign_on.h"

#include <QNetworkProxy>
#include <QTcpSocket>
#include <QTimer>
#include <QUrlQuery>

namespace keyturn::client {

OidcBrowserFlow::OidcBrowserFlow(Api& api, OpenBrowser openBrowser, const std::optional<QString>& digest, Done done)
    : m_api(api), m_digest(digest), m_openBrowser(std::move(openBrowser)), m_done(std::move(done)),
      m_state(randomHex(16)), m_proof{.codeVerifier = randomHex(32)} {
    m_listener.setProxy(QNetworkProxy::NoProxy);

    connect(&m_listener, &QTcpServer::newConnection, this, [this] {
        while (QTcpSocket* socket = m_listener.nextPendingConnection()) {
            constexpr qint64 longestRequest = qint64{16} * 1024;
            socket->setReadBufferSize(longestRequest);
            connect(socket, &QTcpSocket::readyRead, this, [this, socket] { takeRedirect(*socket); });
        }
    });
    QTimer::singleShot(ssoAttemptLifetime, this,
                       [this] { end(Problem{Code::SsoRefused, tr("The browser did not come back in time.")}); });
    start({0});
}

void OidcBrowserFlow::start(const QList<int>& ports) {
    m_listener.close();
    if (std::ranges::none_of(ports, [this](int port) {
            return m_listener.listen(QHostAddress::LocalHost, static_cast<quint16>(port));
        })) {
        const QString numbers = wire::encode(ports).toVariant().toStringList().join(", ");
        end(Problem{Code::SsoRefused,
                    m_hasFixedPort ? tr("Other programs use all the ports that the provider allows: %1.").arg(numbers)
                                   : m_listener.errorString()});
        return;
    }
    m_api.startSso({QString("http://127.0.0.1:%1/callback").arg(m_listener.serverPort()),
                    base64Url(sha256(m_proof.codeVerifier.toLatin1())), m_state, m_digest},
                   {this, std::bind_front(&OidcBrowserFlow::showProvider, this)});
}

void OidcBrowserFlow::showProvider(const Result<SsoStartAnswer>& started) {
    if (!started) {
        end(started.error());
        return;
    }
    if (!started->ports.isEmpty() && !m_hasFixedPort) {
        m_hasFixedPort = true;
        start(started->ports);
        return;
    }
    m_proof.ticket = started->ticket;
    // Any other scheme would start some program of the server's choosing.
    const QUrl url(started->url, QUrl::StrictMode);
    const bool isWeb = url.scheme() == "https" ||
                       (url.scheme() == "http" && (url.host() == "localhost" || QHostAddress(url.host()).isLoopback()));
    if (!url.isValid() || !isWeb || !m_openBrowser(url)) {
        end(Problem{Code::SsoRefused, tr("The provider's page could not be opened in a browser.")});
    }
}

void OidcBrowserFlow::takeRedirect(QTcpSocket& socket) {
    if (!socket.canReadLine() || socket.state() != QAbstractSocket::ConnectedState) {
        return;
    }
    const QUrlQuery query(QUrl::fromEncoded(socket.readLine().split(' ').value(1).replace('+', "%20")));
    // Any program on this computer can reach the port, and a browser also asks for an icon.
    const bool isOurs = query.queryItemValue("state") == m_state;
    socket.write(isOurs ? "HTTP/1.1 200 OK\r\nContent-Type: text/plain; charset=utf-8\r\nConnection: close\r\n\r\n" +
                              tr("You can close this page, and go back to Keyturn.").toUtf8()
                        : QByteArray("HTTP/1.1 404 Not Found\r\nConnection: close\r\n\r\n"));
    socket.flush();
    socket.disconnectFromHost();
    if (isOurs) {
        m_proof.code = query.queryItemValue("code", QUrl::FullyDecoded);
        const QString refusal = query.queryItemValue(
            query.hasQueryItem("error_description") ? "error_description" : "error", QUrl::FullyDecoded);
        end(m_proof.code.isEmpty()
                ? Result<SsoProof>(Problem{Code::SsoRefused, tr("The provider says: %1").arg(refusal)})
                : m_proof);
    }
}

void OidcBrowserFlow::end(const Result<SsoProof>& result) {
    m_listener.close();
    if (const Done done = std::exchange(m_done, nullptr)) {
        QTimer::singleShot(0, this, [done, result] { done(result); });
    }
}

} // namespace keyturn::client
