#include "core/base/files.h"

#include <QDir>
#include <QStringDecoder>

namespace keyturn {

QByteArray asUtf8(const QByteArray& text) {
    const auto encoding = QStringConverter::encodingForData(text).value_or(QStringConverter::Utf8);
    return encoding == QStringConverter::Utf8 ? text : QString(QStringDecoder(encoding).decode(text)).toUtf8();
}

Result<QByteArray, QString> readLimitedFile(const QString& path, qsizetype mostBytes, const QString& what) {
    QFile file(path);
    if (!(path == "-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly))) {
        return "Cannot read " + QDir::toNativeSeparators(path) + ": " + file.errorString() + '.';
    }
    // A pipe gives only what has arrived so far.
    constexpr qint64 bytesAtOnce = qint64{256} * 1024;
    QByteArray content;
    for (QByteArray part = file.read(bytesAtOnce); !part.isEmpty(); part = file.read(bytesAtOnce)) {
        content += part;
        if (content.size() > mostBytes) {
            return QString("%1 is limited to %2 MiB.").arg(what).arg(mostBytes >> 20);
        }
    }
    return asUtf8(content);
}

} // namespace keyturn
