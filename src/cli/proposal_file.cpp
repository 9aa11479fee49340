#include "cli/proposal_file.h"

#include "core/json/strict.h"

#include <algorithm>

namespace keyturn::cli {

QList<ProposalText> splitProposals(QByteArray content) {
    if (const QByteArray byteOrderMark = "\xef\xbb\xbf"; content.startsWith(byteOrderMark)) {
        content.remove(0, byteOrderMark.size());
    }
    if (!parseOwnJson(content).isNull()) {
        return {{0, content}};
    }
    QList<ProposalText> lines;
    qsizetype number = 0;
    for (const QByteArray& line : content.split('\n')) {
        ++number;
        if (!line.trimmed().isEmpty()) {
            lines.push_back({number, line});
        }
    }
    // Most lines of a formatted document are no object by themselves; most lines of JSON Lines are.
    const auto wholeObjects = std::ranges::count_if(lines, [](const ProposalText& line) {
        return line.text.trimmed().endsWith('}') && line.text.contains("\"action\"");
    });
    if (lines.size() > 1 && 2 * wholeObjects >= lines.size()) {
        return lines;
    }
    return lines.isEmpty() ? lines : QList<ProposalText>{{0, content}};
}

} // namespace keyturn::cli
