#include "server/operations/structured_log.h"

#include "core/base/time.h"
#include "core/json/canonical.h"
#include "core/json/strict.h"
#include "server/api/router.h"

#include <QRegularExpression>
#include <cstdio>

namespace keyturn::server {

void logAsJsonLines() {
    QLoggingCategory::setFilterRules(QString(callLog().categoryName()) + ".info=true");
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
        const bool isCall = qstrcmp(context.category, callLog().categoryName()) == 0;
        QJsonObject line = isCall ? parseOwnJson(message.toUtf8()).toObject() : QJsonObject();
        static const QRegularExpression requestId(R"(\breq_[0-9a-f]+\b)");
        if (const auto match = requestId.match(isCall ? QString() : message); match.hasMatch()) {
            line["request_id"] = match.captured();
        }
        line["time"] = formatInstant(systemTime());
        line["level"] = isOneOf(type, QtInfoMsg, QtDebugMsg) ? "info" : (type == QtWarningMsg ? "warning" : "error");
        line["message"] = isCall ? "call" : message;
        std::fputs((canonicalJson(line) + '\n').constData(), stderr);
    });
}

} // namespace keyturn::server
