#include "core/policy/policy_draft.h"

#include "core/base/files.h"
#include "core/base/limits.h"

#include <QDir>

namespace keyturn {

Result<QByteArray, QString> readPolicyFile(const QString& path) {
    return readLimitedFile(path, limits::policyBytes, "A policy, and each file that belongs to it,");
}

Result<QByteArray, QString> readSchemaFile(const QString& policyPath, QString name) {
    name = QDir::cleanPath(name.replace('\\', '/'));
    // Otherwise a policy that someone sends could make its reader upload any file of theirs.
    if (QDir::isAbsolutePath(name) || name.startsWith("../")) {
        return QString("Name a file in the policy's folder or below it.");
    }
    return readPolicyFile(QFileInfo(policyPath).dir().filePath(name));
}

} // namespace keyturn
