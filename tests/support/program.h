#pragma once

#include <QJsonArray>
#include <QProcess>

namespace keyturn::test {

struct Finished {
    /// -1 if it crashed or did not end.
    int exitCode = -1;
    QByteArray out;
    QByteArray err;

    QJsonArray jsonLines() const;
};

/// One of Keyturn's programs, started at once with this standard input. Events keep flowing while it runs.
class Program {
public:
    Program(const QString& name, const QStringList& arguments, const QByteArray& input = {},
            const QMap<QString, QString>& environment = {});
    ~Program();
    Q_DISABLE_COPY_MOVE(Program)

    Finished finish();

private:
    QProcess m_process;
};

} // namespace keyturn::test
