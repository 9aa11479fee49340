#include "cli/terminal.h"

#include "cli/platform/system.h"

#include <iostream>

namespace keyturn::cli {

bool showInBrowser(const QUrl& url) {
    std::cerr << "Sign in at this address, in a browser on this computer:\n" << url.toEncoded().toStdString() << '\n';
    openDefaultBrowser(url);
    return true;
}

Progress::~Progress() {
    if (m_shown >= 0) {
        std::cerr << "\r     \r";
    }
}

void Progress::show(int percent) {
    static const bool isTerminal = standardErrorIsTerminal();
    if (isTerminal && percent != m_shown) {
        m_shown = percent;
        std::cerr << '\r' << percent << '%';
    }
}

} // namespace keyturn::cli
