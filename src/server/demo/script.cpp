#include "server/demo/script.h"

#include "core/crypto/digest.h"
#include "core/rules/evidence.h"
#include "server/base/private_file.h"
#include "server/demo/sandbox_facts.h"

namespace keyturn::server {
namespace {

QSet<QString> rightCallIdsOf(const QList<Scene>& scenes) {
    QSet<QString> callIds;
    for (const Scene& scene : scenes) {
        if (!scene.mistake) {
            callIds << scene.callId();
        }
    }
    return callIds;
}

/// The scene's proposal with the present parameters, everything retrieved anew, and what was asked for added.
QJsonObject withMoreEvidence(QJsonObject proposal, const RequestView& request, Instant now) {
    const Version version = request.open(Reader::Program);
    Evidence evidence = asTheAgentGaveIt(version.card().evidence);
    const QStringList wanted = request.outcome.wanted.isEmpty() ? QStringList{"follow_up"} : request.outcome.wanted;
    for (EvidenceItem& item : evidence.items) {
        item.retrievedAt = now;
    }
    for (const QString& name : wanted) {
        evidence.missing.removeAll(name);
        if (std::ranges::find(evidence.items, name, &EvidenceItem::name) == evidence.items.end()) {
            evidence.items.prepend({.sourceType = name,
                                    .id = "DOC-" + randomHex(2).toUpper(),
                                    .retrievedAt = now,
                                    .excerpt = madeUpSourceWords});
        }
    }
    QJsonArray params;
    for (const ParamInfo& param : version.card().parameters) {
        params.append(QJsonObject{{"name", param.name}, {"value", version.binding().params[param.name]}});
    }
    QJsonObject action = proposal["action"].toObject();
    action["params"] = params;
    proposal["action"] = action;
    proposal["evidence"] = wire::object(evidence);
    proposal.remove("context");
    return proposal;
}

} // namespace

Script::Script(DemoJob job, QList<Scene> scenes, DemoSecrets secrets, Sandbox& sandbox)
    : m_secrets(std::move(secrets)), m_authorities(readFile(m_secrets.access.caPath)), m_scenes(std::move(scenes)) {
    const auto filed = std::make_shared<QSemaphore>();
    m_thread.reset(QThread::create([this, job, &sandbox, filed] {
        fileScenes(sandbox);
        filed->release();
        const QSet<QString> rightCallIds = rightCallIdsOf(m_scenes);
        constexpr int pollMs = 1000;
        while (!m_stop.tryAcquire(1, pollMs)) {
            answerRequestsForEvidence();
            for (const char* name : {"analyst", "analyst2"}) {
                if (job == DemoJob::Payments) {
                    signedIn(name).answerMentions();
                }
            }
            if (job == DemoJob::Refunds) {
                signedIn("analyst2").workTheQueue(rightCallIds);
                signedIn("controller").workTheQueue(rightCallIds);
            }
        }
    }));
    m_thread->setObjectName("script");
    m_thread->start();
    filed->acquire();
}

Script::~Script() {
    m_stop.release();
    m_thread->wait();
}

http::CallResult Script::call(const QString& token, const http::Outgoing& outgoing) const {
    while (true) {
        http::CallResult answer = http::send({m_secrets.access.url, token, m_authorities}, outgoing);
        if (answer.json["code"] != nameOf(Code::RateLimited)) {
            return answer;
        }
        QThread::msleep(50);
    }
}

QSet<QString> Script::filedCallIds() const {
    QSet<QString> callIds;
    for (QString path = "/v1/requests"; !path.isEmpty();) {
        const QJsonValue page = call(m_secrets.scriptToken, {.path = path}).json;
        for (const QJsonValue request : page["items"].toArray()) {
            callIds << request["card"]["call_id"].toString();
        }
        path = page["next"].isString() ? "/v1/requests?cursor=" + page["next"].toString() : QString();
    }
    return callIds;
}

void Script::fileScenes(Sandbox& sandbox) {
    // An earlier release may have filed a scene with other records, which must stay as its card shows them.
    const QSet<QString> filed = filedCallIds();
    const QJsonArray tools = call(m_secrets.scriptToken, {.path = "/v1/tools"}).json["items"].toArray();
    for (const Scene& scene : std::as_const(m_scenes)) {
        const bool isInPolicy = std::any_of(tools.begin(), tools.end(), [&](const QJsonValue& tool) {
            return tool["params_schema_ref"] == scene.proposal["action"]["params_schema_ref"];
        });
        if (!isInPolicy || filed.contains(scene.callId())) {
            continue;
        }
        sandbox.seed(scene.records);
        // With its key, a scene is filed once even if several nodes start together.
        const auto answer = call(m_secrets.scriptToken, {"/v1/requests", scene.proposal, scene.callId()});
        if (!answer.isSuccess()) {
            qWarning("The demo's request %s was not filed: %s", qPrintable(scene.callId()),
                     canonicalJson(answer.json).constData());
        }
        for (const auto& step : answer.status == 201 ? scene.steps : QJsonArray()) {
            play(wire::decode<RequestView>(answer.json).value_or(RequestView()), step);
        }
    }
}

void Script::play(const RequestView& request, const QJsonValue& step) {
    const QString path = "/v1/requests/" + request.id + '/' + step["does"].toString();
    if (step["who"] == "agent") {
        call(m_secrets.scriptToken, {path, QJsonObject()});
    } else if (step["does"] == "claim") {
        const Binding binding = request.open(Reader::Program).binding();
        call(m_secrets.access.executorToken, {path, wire::object(ToolCall{binding.tool, binding.params})});
    } else if (step["does"] == "outcome") {
        call(m_secrets.access.executorToken, {path, wire::object(ReportBody{RunResult::Succeeded, "deploy-4471"})});
    } else {
        signedIn(step["who"].toString())
            .decide(request, {.decision = fromName<DecisionKind>(step["does"].toString()).value(),
                              .note = wire::decode<QString>(step["note"]),
                              .wanted = wire::decode<QStringList>(step["wanted"])});
    }
}

Colleague& Script::signedIn(const QString& name) {
    const http::Peer server{m_secrets.access.url, {}, m_authorities};
    return m_colleagues.try_emplace(name, server, name, m_secrets.access.passwords[name]).first->second;
}

void Script::answerRequestsForEvidence() {
    const auto page =
        wire::decode<RequestPage>(call(m_secrets.scriptToken, {.path = "/v1/requests?state=needs_evidence"}).json);
    for (const RequestView& request : page.value_or(RequestPage()).items) {
        const auto scene = std::ranges::find(m_scenes, request.canonical.card["call_id"].toString(), &Scene::callId);
        if (scene != m_scenes.end() && !scene->agentIsStuck) {
            const RevisionBody body{request.version, withMoreEvidence(scene->proposal, request, systemTime())};
            call(m_secrets.scriptToken, {"/v1/requests/" + request.id + "/versions", wire::object(body)});
        }
    }
}

} // namespace keyturn::server
