#pragma once

#include <QByteArray>
#include <QList>

namespace keyturn::cli {

struct ProposalText {
    /// 0 where the file is one document.
    qsizetype line = 0;
    QByteArray text;
};

/// One JSON document, or JSON Lines of them. What is neither goes to the server whole, which names the fault.
QList<ProposalText> splitProposals(QByteArray content);

} // namespace keyturn::cli
