#include "cli/output_file.h"

#include <QFile>
#include <QSaveFile>

namespace keyturn::cli {

OutputFile::OutputFile(const QString& path) {
    if (path.isEmpty() || path == "-") {
        auto standardOutput = std::make_unique<QFile>();
        m_hasFailed = !standardOutput->open(stdout, QIODevice::WriteOnly);
        m_file = std::move(standardOutput);
    } else {
        m_file = std::make_unique<QSaveFile>(path);
        m_hasFailed = !m_file->open(QIODevice::WriteOnly);
    }
}

void OutputFile::write(const QByteArray& bytes) {
    m_hasFailed = m_hasFailed || m_file->write(bytes) != bytes.size() || !m_file->flush();
}

ExitCode OutputFile::finish() {
    auto* saved = qobject_cast<QSaveFile*>(m_file.get());
    if (!m_hasFailed && (saved == nullptr || saved->commit())) {
        return ExitCode::Done;
    }
    Printer(false).problem({Code::Invalid, "It cannot be written: " + m_file->errorString() + '.'},
                           saved == nullptr ? "standard output" : saved->fileName());
    return ExitCode::WrongUsage;
}

} // namespace keyturn::cli
