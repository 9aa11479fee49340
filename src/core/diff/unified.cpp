#include "core/diff/unified.h"

#include "core/base/names.h"
#include "core/diff/file_header.h"

#include <QRegularExpression>

namespace keyturn {
namespace {

/// A carriage return belongs to its line, unless every line has one: then the diff itself was converted.
QStringList diffLines(QString text) {
    if (text.count("\r\n") == text.count('\n')) {
        text.replace("\r\n", "\n");
    }
    QStringList lines = text.split('\n');
    if (lines.last().isEmpty()) {
        lines.removeLast();
    }
    return lines;
}

/// Where a hunk goes on in one of the two texts, and how many more lines its heading promises there.
struct HunkSide {
    qint64 nextLine = 0;
    qint64 linesLeft = 0;

    qint64 take() {
        --linesLeft;
        return nextLine++;
    }
};

struct Hunk {
    HunkSide before;
    HunkSide after;

    static std::optional<Hunk> ofHeading(const QString& line) {
        static const QRegularExpression heading(R"(^@@ -(\d{1,9})(?:,(\d{1,9}))? \+(\d{1,9})(?:,(\d{1,9}))? @@)");
        const auto match = heading.match(line);
        const auto side = [&match](int group) {
            const QString count = match.captured(group + 1);
            return HunkSide{match.captured(group).toLongLong(), count.isEmpty() ? 1 : count.toLongLong()};
        };
        return match.hasMatch() ? std::optional(Hunk{side(1), side(3)}) : std::nullopt;
    }

    bool expectsContext() const { return before.linesLeft > 0 && after.linesLeft > 0; }
};

class UnifiedReader {
public:
    explicit UnifiedReader(const QString& text) : m_lines(diffLines(text)) {}

    Diff read() {
        while (m_next < m_lines.size()) {
            if (!readFile()) {
                readOtherText();
            }
        }
        return m_diff;
    }

private:
    QString peek(qsizetype ahead = 0) const { return m_lines.value(m_next + ahead); }

    bool namesFollow(qsizetype ahead = 0) const {
        return peek(ahead).startsWith("--- ") && peek(ahead + 1).startsWith("+++ ") && Hunk::ofHeading(peek(ahead + 2));
    }

    void add(DiffRow row) {
        row.group = m_diff.groups.size() - 1;
        m_diff.rows << row;
    }

    void readOtherText() {
        if (m_diff.groups.isEmpty() || !m_diff.groups.last().isEmpty()) {
            m_diff.groups << QString();
        }
        add({.before = peek(), .after = peek(), .kind = DiffRow::Kind::Text});
        ++m_next;
    }

    /// False, with nothing read, if no file begins here.
    bool readFile() {
        const qsizetype start = m_next;
        const FileHeader header = readHeader();
        const QList<DiffRow> fileRows = header.rows();
        if (fileRows.isEmpty() && !Hunk::ofHeading(peek())) {
            m_next = start;
            return false;
        }
        m_diff.paths[m_diff.groups.size()] = header.paths();
        m_diff.groups << header.title();
        for (const DiffRow& row : fileRows) {
            add(row);
        }
        const qsizetype firstLine = m_diff.rows.size();
        while (const auto hunk = Hunk::ofHeading(peek())) {
            ++m_next;
            const qsizetype first = m_diff.rows.size();
            readHunk(*hunk);
            if (first > firstLine && first < m_diff.rows.size()) {
                m_diff.rows[first].followsGap = true;
            }
        }
        nameLineEndings(firstLine);
        return true;
    }

    FileHeader readHeader() {
        FileHeader header;
        if (peek().startsWith("diff --git ")) {
            header = FileHeader::ofGit(m_lines[m_next++]);
            while (header.readGitLine(peek())) {
                ++m_next;
            }
            if (peek(-1) == "GIT binary patch") {
                skipBinaryPatch();
                return header;
            }
        } else if (peek().startsWith("diff -") && namesFollow(1)) {
            ++m_next;
        }
        if (namesFollow()) {
            header.readNames(peek(), peek(1));
            m_next += 2;
            header.readFirstHunk(peek());
        } else if (header.readBinaryLine(peek())) {
            ++m_next;
        }
        return header;
    }

    void skipBinaryPatch() {
        static const QRegularExpression data(R"(^((literal|delta) \d+|[A-Za-z](\S{5})+|)$)");
        while (m_next < m_lines.size() && data.match(peek()).hasMatch()) {
            ++m_next;
        }
    }

    // A diff that a model wrote often has wrong counts, so they decide only where a line can be read in two ways.
    bool belongsTo(const Hunk& hunk) const {
        if (namesFollow()) {
            return hunk.before.linesLeft == 1 && hunk.after.linesLeft == 1;
        }
        const QString line = peek();
        if (line.isEmpty()) {
            return m_next < m_lines.size() && hunk.expectsContext();
        }
        const bool isMailSignature = line == "-- " && hunk.before.linesLeft <= 0;
        return isOneOf(line.front(), ' ', '-', '+') && !isMailSignature;
    }

    void readHunk(Hunk hunk) {
        // Added lines stand beside the removed lines that came just before them.
        qsizetype unpaired = m_diff.rows.size();
        while (belongsTo(hunk)) {
            const QString line = m_lines[m_next++];
            const QString text = line.mid(1);
            const bool lacksNewline = peek().startsWith("\\ ");
            m_next += lacksNewline ? 1 : 0;
            if (line.startsWith('-')) {
                add({.before = text, .beforeLine = hunk.before.take(), .beforeLacksNewline = lacksNewline});
            } else if (line.startsWith('+')) {
                if (unpaired == m_diff.rows.size()) {
                    add({});
                }
                DiffRow& row = m_diff.rows[unpaired++];
                row.after = text;
                row.afterLine = hunk.after.take();
                row.afterLacksNewline = lacksNewline;
            } else {
                // Past the counts, nothing says that an indented line is unchanged.
                const auto kind = hunk.expectsContext() ? DiffRow::Kind::Value : DiffRow::Kind::Text;
                add({.before = text,
                     .after = text,
                     .kind = kind,
                     .beforeLine = hunk.before.take(),
                     .afterLine = hunk.after.take()});
                unpaired = m_diff.rows.size();
            }
        }
    }

    void nameLineEndings(qsizetype firstLine) {
        const auto gainsCarriageReturn = [](const QJsonValue& from, const QJsonValue& to) {
            return from.isString() && from.toString() + '\r' == to.toString();
        };
        for (qsizetype index = firstLine; index < m_diff.rows.size(); ++index) {
            const DiffRow row = m_diff.rows[index];
            const bool toCrlf = gainsCarriageReturn(row.before, row.after);
            if (toCrlf || gainsCarriageReturn(row.after, row.before)) {
                m_diff.rows.insert(firstLine, {.group = row.group,
                                               .before = toCrlf ? "LF" : "CRLF",
                                               .after = toCrlf ? "CRLF" : "LF",
                                               .kind = DiffRow::Kind::LineEndings});
                return;
            }
        }
    }

    QStringList m_lines;
    qsizetype m_next = 0;
    Diff m_diff{.form = Diff::Form::Unified};
};

} // namespace

qsizetype countFiles(const QString& text) {
    static const QRegularExpression gitHeader(R"((*ANYCRLF)^diff --git )", QRegularExpression::MultilineOption);
    static const QRegularExpression names(R"((*ANYCRLF)^--- .*+\R\+\+\+ .*+\R@@ |^Binary files .* differ$)",
                                          QRegularExpression::MultilineOption);
    const auto count = [&text](const QRegularExpression& header) {
        qsizetype found = 0;
        for (auto matches = header.globalMatch(text); matches.hasNext(); matches.next()) {
            ++found;
        }
        return found;
    };
    return std::max(count(gitHeader), count(names));
}

Diff readUnified(const QString& text) {
    return UnifiedReader(text).read();
}

} // namespace keyturn
