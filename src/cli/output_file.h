#pragma once

#include "cli/printer.h"

#include <QFileDevice>
#include <memory>

namespace keyturn::cli {

/// The file that a command makes. An earlier file of that name stays as it is until `finish` succeeds.
class OutputFile {
public:
    /// With no path or "-", it is standard output.
    explicit OutputFile(const QString& path);

    bool hasFailed() const { return m_hasFailed; }
    void write(const QByteArray& bytes);
    /// Prints the problem, if there was one.
    ExitCode finish();

private:
    std::unique_ptr<QFileDevice> m_file;
    bool m_hasFailed = false;
};

} // namespace keyturn::cli
