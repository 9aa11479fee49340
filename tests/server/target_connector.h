#pragma once

#include "support/fake_connector.h"

#include <QMap>

namespace keyturn::test {

/// A fake connector that behaves for each target as a test says, so that many tests can share one server.
class TargetConnector {
public:
    /// Where an answer is not set, the connector works as it should.
    struct Target {
        QString balance = "1000.00";
        std::optional<FakeConnector::Reply> preview;
        std::optional<FakeConnector::Reply> execute;
        std::optional<FakeConnector::Reply> verify;
        QList<FakeConnector::Call> sends;
        QList<FakeConnector::Call> reads;
        int previews = 0;
    };

    TargetConnector();

    QStringList arguments() const { return m_fake.arguments(); }
    /// By the parameter `id`.
    Target& operator[](const QString& id) { return m_targets[id]; }
    Target& of(const QJsonValue& request) { return m_targets[request["binding"]["params"]["id"].toString()]; }
    qsizetype callCount(const QString& path) const { return m_fake.callsTo(path).size(); }

private:
    FakeConnector m_fake;
    std::map<QString, Target> m_targets;
};

/// Status 200, with JSON in single quotes.
FakeConnector::Reply says(const QByteArray& body);

} // namespace keyturn::test
