#include "desktop/workstation/alerts.h"

#include "desktop/theme/theme.h"
#include "desktop/words/value_words.h"

#include <QApplication>
#include <QMenu>
#include <QPainter>

namespace keyturn::desktop {
namespace {

constexpr Duration gathering = 2s;
constexpr Duration quietTime = 20s;

QIcon iconWithCount(int count) {
    constexpr int side = 64;
    QPixmap picture = QApplication::windowIcon().pixmap(QSize(side, side), 1);
    if (count > 0) {
        const QRect spot(18, 22, 46, 42);
        const ToneColors colors = colorsOf(Tone::Danger, paletteOf(Scheme::Light));
        QFont font = fontOf(Face::Brand);
        font.setPixelSize(count > 99 ? 22 : 32);
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colors.text);
        painter.drawRoundedRect(spot, 14, 14);
        painter.setPen(Qt::white);
        painter.setFont(font);
        painter.drawText(spot, Qt::AlignCenter, count > 99 ? "99+" : QString::number(count));
    }
    return picture;
}

} // namespace

Tally Tally::of(const Session& session) {
    Tally tally;
    for (const SummaryPtr& request : session.summaries()) {
        if (request->mentionsViewer) {
            tally.mentions << request->id;
        }
        if (belongsTo(Queue::Inbox, *request) || belongsTo(Queue::SecondApproval, *request)) {
            tally.toDecide << qHashMulti(0, request->digest, request->id, request->approvalCount);
        } else if (request->needsAttention && request->obstacle != Obstacle::NotReviewer) {
            tally.toLookInto << request->id + nameOf(request->state);
        } else if (request->awaitsGlance) {
            tally.ranAlone << request->id;
        }
    }

    return tally;
}

Tally Tally::without(const Tally& known) const {
    return {toDecide - known.toDecide, toLookInto - known.toLookInto, ranAlone - known.ranAlone,
            mentions - known.mentions};
}

QStringList Tally::sentences() const {
    QStringList lines;
    if (!toDecide.isEmpty()) {
        lines << tr("%Ln request(s) to decide", nullptr, static_cast<int>(toDecide.size()));
    }
    if (!toLookInto.isEmpty()) {
        lines << tr("%Ln outcome(s) to look into", nullptr, static_cast<int>(toLookInto.size()));
    }
    if (!mentions.isEmpty()) {
        lines << tr("%Ln mention(s) by colleagues", nullptr, static_cast<int>(mentions.size()));
    }
    if (!ranAlone.isEmpty()) {
        lines << tr("%Ln action(s) ran automatically", nullptr, static_cast<int>(ranAlone.size()));
    }
    return lines;
}

Alerts::Alerts(const client::SignIn& signIn, SystemDesktop& system, QWidget* window,
               std::function<bool(const Session&)> isBeingRead)
    : m_signIn(signIn), m_system(system), m_window(window), m_isBeingRead(std::move(isBeingRead)) {
    if (QSystemTrayIcon::isSystemTrayAvailable()) {
        auto* menu = new QMenu(window);
        menu->addAction(tr("Open Keyturn"), this, &Alerts::windowAsked);
        menu->addAction(tr("Quit"), window, &QWidget::close);
        m_tray = new QSystemTrayIcon(iconWithCount(0), this);
        m_tray->setContextMenu(menu);
        m_tray->show();
        connect(m_tray, &QSystemTrayIcon::activated, this, [this](QSystemTrayIcon::ActivationReason reason) {
            if (reason == QSystemTrayIcon::Trigger) {
                emit windowAsked();
            }
        });
    }
    m_due.setSingleShot(true);
    connect(&m_due, &QTimer::timeout, this, &Alerts::announce);
    connect(&system, &SystemDesktop::notificationClicked, this, &Alerts::windowAsked);
    connect(&signIn, &client::SignIn::sessionStarted, this, &Alerts::watch);
    connect(&signIn, &client::SignIn::changed, this, &Alerts::recount);
}

void Alerts::watch(const Session& session) {
    const QString id = session.profile().id();
    m_known.remove(id);
    connect(&session, &Session::statusChanged, this, [this, &session, id] {
        if (session.link() == client::Link::Live && !m_known.contains(id)) {
            m_known[id] = Tally::of(session);
        }
    });
    connect(&session, &Session::requestsChanged, this, [this] {
        recount();
        if (!m_due.isActive()) {
            m_due.start(std::max(gathering, Duration(m_quietUntil.remainingTime())));
        }
    });
}

void Alerts::recount() {
    int count = 0;
    for (const Session* session : m_signIn.sessions()) {
        count += countIn(Queue::Inbox, *session) + countIn(Queue::SecondApproval, *session);
    }
    if (std::exchange(m_count, count) == count) {
        return;
    }
    if (m_tray != nullptr) {
        m_tray->setIcon(iconWithCount(count));
        m_tray->setToolTip("Keyturn: " + Tally::tr("%Ln request(s) to decide", nullptr, count));
    }
    emit countChanged(count);
}

void Alerts::announce() {
    const QList<Session*> sessions = m_signIn.sessions();
    QStringList lines;
    for (const Session* session : sessions) {
        const auto known = m_known.find(session->profile().id());
        if (known == m_known.end()) {
            continue;
        }
        const Tally present = Tally::of(*session);
        const QStringList news = present.without(std::exchange(*known, present)).sentences();
        if (!news.isEmpty() && !m_isBeingRead(*session)) {
            lines << (sessions.size() > 1 ? ValueWords::account(session->profile()) + ": " : QString()) +
                         news.join(", ");
        }
    }
    if (!lines.isEmpty()) {
        m_system.notify(tr("New in Keyturn"), lines.join('\n'), m_tray);
        QApplication::alert(m_window);
        m_quietUntil.setRemainingTime(quietTime);
    }
}

} // namespace keyturn::desktop
