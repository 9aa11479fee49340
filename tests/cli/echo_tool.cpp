// A program that tells its arguments. With KEEP_RUNNING set, it is an MCP server with one tool, and never ends by
// itself.
#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QThread>
#include <iostream>

namespace {

void print(const QJsonObject& json) {
    std::cout << QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString() << '\n' << std::flush;
}

QJsonObject resultFor(const QJsonValue& call) {
    if (call["method"] == "initialize") {
        return {{"protocolVersion", call["params"]["protocolVersion"]},
                {"capabilities", QJsonObject{{"tools", QJsonObject()}}},
                {"serverInfo", QJsonObject{{"name", "echo"}, {"version", "1"}}}};
    }
    if (call["method"] == "tools/list") {
        return {{"tools", QJsonArray{QJsonObject{
                              {"name", "echo"},
                              {"inputSchema",
                               QJsonObject{{"type", "object"},
                                           {"properties", QJsonObject{{"text", QJsonObject{{"type", "string"}}}}}}}}}}};
    }
    const QString text =
        QString::number(QCoreApplication::applicationPid()) + ' ' + call["params"]["arguments"]["text"].toString();
    return {{"content", QJsonArray{QJsonObject{{"type", "text"}, {"text", text}}}}};
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    if (!qEnvironmentVariableIsSet("KEEP_RUNNING")) {
        // As the C runtime has split them, which is also how Node and Python get theirs.
        print({{"arguments", QJsonArray::fromStringList(QStringList(argv + 1, argv + argc))}});
        return 0;
    }
    for (std::string line; std::getline(std::cin, line);) {
        if (const QJsonValue call = QJsonDocument::fromJson(QByteArray::fromStdString(line)).object();
            !call["id"].isUndefined()) {
            print({{"jsonrpc", "2.0"}, {"id", call["id"]}, {"result", resultFor(call)}});
        }
    }
    QThread::sleep(600);
}
