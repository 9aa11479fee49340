#pragma once

#include <QString>
#include <QUrl>

/// What only makes sense where a person is at a terminal. Prompts and progress go to standard error.
namespace keyturn::cli {

/// Also prints the address, for a computer on which no browser starts.
bool showInBrowser(const QUrl& url);

class Progress {
public:
    Progress() = default;
    ~Progress();
    Q_DISABLE_COPY_MOVE(Progress)

    void show(int percent);

private:
    int m_shown = -1;
};

} // namespace keyturn::cli
