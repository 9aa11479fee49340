#include "desktop/diff/diff_words.h"

#include "desktop/words/value_words.h"

namespace keyturn::desktop {

QString DiffWords::sentence(const DiffRow& row) {
    const QString before = shown(row.before.toString());
    const QString after = shown(row.after.toString());
    switch (row.kind) {
    case DiffRow::Kind::Value:
    case DiffRow::Kind::Text:
        return lineAfter(row);
    case DiffRow::Kind::Created:
        return tr("Newly created");
    case DiffRow::Kind::Deleted:
        return tr("Deleted");
    case DiffRow::Kind::Renamed:
        return tr("Renamed from %1").arg(before);
    case DiffRow::Kind::Copied:
        return tr("Copied from %1").arg(before);
    case DiffRow::Kind::Mode:
        return before.isEmpty() ? tr("Mode %1").arg(after) : tr("Mode changes from %1 to %2").arg(before, after);
    case DiffRow::Kind::Binary:
        return tr("Binary content changes, and cannot be shown");
    case DiffRow::Kind::LineEndings:
        return tr("Line endings change from %1 to %2").arg(before, after);
    }
    Q_UNREACHABLE();
}

QString DiffWords::lineBefore(const DiffRow& row) {
    return markedLine(row.before, row.after, row.beforeLacksNewline);
}

QString DiffWords::lineAfter(const DiffRow& row) {
    return markedLine(row.after, row.before, row.afterLacksNewline);
}

QString DiffWords::markedLine(const QJsonValue& own, const QJsonValue& other, bool lacksNewline) {
    const auto withoutEnding = [](const QJsonValue& line) {
        const QString text = line.toString();
        return text.endsWith('\r') ? text.chopped(1) : text;
    };
    QString text = withoutEnding(own);
    const QString otherText = withoutEnding(other);
    if (text != otherText && text.simplified() == otherText.simplified()) {
        text.replace(' ', u'·').replace('\t', "→   ");
    }
    text = shown(text.replace('\t', "    "));
    if (own.toString().endsWith('\r') && !other.toString().endsWith('\r')) {
        text += "⟦CRLF⟧";
    }
    return lacksNewline ? text + "⟦" + tr("no newline at the end") + "⟧" : text;
}

} // namespace keyturn::desktop
