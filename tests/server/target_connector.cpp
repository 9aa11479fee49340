#include "server/target_connector.h"

#include "support/fixtures.h"

namespace keyturn::test {

TargetConnector::TargetConnector() {
    using Call = FakeConnector::Call;
    m_fake.preview = [this, usual = m_fake.preview](const Call& call) {
        Target& target = m_targets[call.body["params"]["id"].toString()];
        ++target.previews;
        m_fake.balance = target.balance;
        return target.preview.value_or(usual(call));
    };
    m_fake.execute = [this, usual = m_fake.execute](const Call& call) {
        Target& target = m_targets[call.body["params"]["id"].toString()];
        target.sends << call;
        return target.execute ? *target.execute : usual(call);
    };
    m_fake.verify = [this, usual = m_fake.verify](const Call& call) {
        Target& target = m_targets[call.body["params"]["id"].toString()];
        target.reads << call;
        return target.verify.value_or(usual(call));
    };
}

FakeConnector::Reply says(const QByteArray& body) {
    return {.body = json(body)};
}

} // namespace keyturn::test
