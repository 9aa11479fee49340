#include "core/json/pointer.h"

#include "core/json/patch.h"

#include <QJsonArray>
#include <QJsonObject>

namespace keyturn {

QString childPointer(const QString& parent, QString key) {
    return parent + '/' + key.replace('~', "~0").replace('/', "~1");
}

QString childPointer(const QString& parent, qsizetype index) {
    return parent + '/' + QString::number(index);
}

QStringList pointerTokens(const QString& pointer) {
    return pointer.split('/').mid(1).replaceInStrings("~1", "/").replaceInStrings("~0", "~");
}

QJsonValue valueAt(QJsonValue root, const QString& pointer) {
    for (const QString& token : pointerTokens(pointer)) {
        bool isIndex = false;
        const qsizetype index = token.toLongLong(&isIndex);
        root = root.isArray() && isIndex ? root.toArray().at(index) : root.toObject().value(token);
    }
    return root;
}

QJsonValue withValueAt(const QJsonValue& root, const QString& pointer, const QJsonValue& value) {
    const auto patched = applyPatch(root, {QJsonObject{{"op", "replace"}, {"path", pointer}, {"value", value}}});
    return patched ? *patched : root;
}

} // namespace keyturn
