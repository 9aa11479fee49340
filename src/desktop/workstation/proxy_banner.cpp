#include "desktop/workstation/proxy_banner.h"

#include "desktop/theme/layout.h"

#include <QLineEdit>
#include <QNetworkProxy>

namespace keyturn::desktop {
namespace {

class SystemProxies final : public QNetworkProxyFactory {
public:
    SystemProxies(QString user, QString password) : m_user(std::move(user)), m_password(std::move(password)) {}

    QList<QNetworkProxy> queryProxy(const QNetworkProxyQuery& query) override {
        QList<QNetworkProxy> proxies = systemProxyForQuery(query);
        for (QNetworkProxy& proxy : proxies) {
            proxy.setUser(m_user);
            proxy.setPassword(m_password);
        }
        return proxies;
    }

private:
    QString m_user;
    QString m_password;
};

} // namespace

ProxyBanner::ProxyBanner(client::SignIn& signIn, QWidget* parent) : Banner(parent, Shape::FullWidth) {
    setObjectName("proxyBanner");
    const auto field = [this](const QString& label, const QString& name) {
        auto* line = named(new QLineEdit, name);
        line->setPlaceholderText(label);
        line->setAccessibleName(label);
        line->setFixedWidth(fontMetrics().height() * 11);
        addControl(line);
        return line;
    };
    QLineEdit* user = field(tr("Proxy user name"), "proxyUser");
    QLineEdit* password = field(tr("Proxy password"), "proxyPassword");
    password->setEchoMode(QLineEdit::Password);
    QPushButton* use = link(tr("Connect"), "useProxy");
    addControl(use);

    connect(password, &QLineEdit::returnPressed, use, &QPushButton::click);
    connect(use, &QPushButton::clicked, this, [this, user, password, &signIn] {
        QNetworkProxyFactory::setApplicationProxyFactory(new SystemProxies(user->text().trimmed(), password->text()));
        password->clear();
        m_hasAnswered = true;
        setNotice({});
        std::ranges::for_each(signIn.sessions(), &client::Session::reconnect);
        emit answered();
    });
    connect(&signIn, &client::SignIn::changed, this, [this, &signIn] { askIf(signIn.problem().value_or(Problem())); });
    connect(&signIn, &client::SignIn::sessionStarted, this, [this](const client::Session& session) {
        connect(&session, &client::Session::statusChanged, this, [this, &session] {
            askIf(session.link() == client::Link::Offline ? session.linkProblem() : Problem());
        });
    });
}

void ProxyBanner::askIf(const Problem& problem) {
    if (problem.code == Code::ProxyLogin) {
        setNotice(Notice{Tone::Warning,
                         m_hasAnswered ? tr("The proxy refused that password.")
                                       : tr("Your network's proxy asks who you are."),
                         tr("This is not your Keyturn password.")});
    }
}

} // namespace keyturn::desktop
