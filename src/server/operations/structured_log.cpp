#include "server/operations/structured_log.h"

#include "core/base/time.h"
#include "core/json/canonical.h"
#include "server/api/router.h"

#include <QRegularExpression>
#include <cstdio>

namespace keyturn::server {

void logAsJsonLines() {
    QLoggingCategory::setFilterRules(QString(callLog().categoryName()) + ".info=true");
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
        // The router writes those as JSON itself.
        if (qstrcmp(context.category, callLog().categoryName()) == 0) {
            std::fputs((message.toUtf8() + '\n').constData(), stderr);
            return;
        }
        const bool isInfo = isOneOf(type, QtInfoMsg, QtDebugMsg);
        QJsonObject line{{"time", formatInstant(systemTime())},
                         {"level", isInfo ? "info" : (type == QtWarningMsg ? "warning" : "error")},
                         {"message", message}};
        static const QRegularExpression requestId(R"(\breq_[0-9a-f]+\b)");
        if (const auto match = requestId.match(message); match.hasMatch()) {
            line["request_id"] = match.captured();
        }
        std::fputs((canonicalJson(line) + '\n').constData(), stderr);
    });
}

} // namespace keyturn::server
