#include "simulation/workload.h"

#include "core/json/canonical.h"
#include "core/json/strict.h"

#include <QNetworkProxy>
#include <QNetworkReply>

namespace keyturn::test {

Workload::Workload(DemoServer& server, int size, std::function<void()> onAnswer)
    : m_access(server.access()), m_reviewer(server.reviewer("analyst")), m_onAnswer(std::move(onAnswer)) {
    m_network.setProxy(QNetworkProxy::NoProxy);
    for (int index = 0; index < size; ++index) {
        const QString invoice = "INV-" + QString::number(index);
        const QString amount = QString::number(100 + index) + ".00";
        refunds.push_back({invoice, amount, index % 8 == 7 ? "reject" : "approve", refund(invoice, amount)});
    }
}

void Workload::proceed() {
    constexpr int callsAtOnce = 6;
    auto room = callsAtOnce - std::ranges::count_if(refunds, &Refund::isUnderWay);
    for (Refund& refund : refunds) {
        if (!refund.isDecided && !refund.isUnderWay && room-- > 0) {
            send(refund);
        }
    }
}

void Workload::send(Refund& refund) {
    const bool isFiled = refund.request.isObject();
    QNetworkRequest call(m_access.url + (isFiled ? DemoServer::pathOf(refund.request, "/decisions") : "/v1/requests"));
    QSslConfiguration tls = call.sslConfiguration();
    tls.setCaCertificates(QSslCertificate::fromPath(m_access.caPath));
    call.setSslConfiguration(tls);
    call.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    call.setRawHeader("Authorization", "Bearer " + (isFiled ? m_reviewer.token : m_access.agentToken).toUtf8());
    const QJsonObject body = isFiled ? QJsonObject{{"statement", refund.statement}} : refund.proposal;
    QNetworkReply* reply = m_network.post(call, canonicalJson(body));
    refund.isUnderWay = true;
    QObject::connect(reply, &QNetworkReply::finished, &m_network, [this, &refund, reply] {
        reply->deleteLater();
        refund.isUnderWay = false;
        const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        takeAnswer(refund, status, reply->isOpen() ? reply->readAll() : QByteArray());
    });
}

void Workload::takeAnswer(Refund& refund, int status, const QByteArray& body) {
    const QJsonValue json = parseOwnJson(body);
    if (!json.isObject()) {
        ++unansweredCalls;
        return;
    }
    if (status / 100 != 2) {
        refusals << refund.invoice + ": " + QString::fromUtf8(body);
        return;
    }
    if (refund.request.isObject()) {
        refund.isDecided = true;
    } else {
        refund.request = json;
        refund.statement = m_reviewer.statement(json, refund.decision, {{"note", "Looked into it."}});
    }
    m_onAnswer();
}

} // namespace keyturn::test
