#pragma once

#include <QList>
#include <QString>
#include <optional>

namespace keyturn {

/// In UTF-16 code units.
struct TextRange {
    qsizetype start = 0;
    qsizetype length = 0;

    bool operator==(const TextRange&) const = default;

    static void fields(auto& self, auto&& field) {
        field("start", self.start);
        field("length", self.length);
    }
};

/// Finds quotes in one source. Case, spacing, kinds of quotation marks and dashes, and Unicode forms do not count.
class QuoteFinder {
public:
    explicit QuoteFinder(const QString& source);

    /// One range for each part between ellipses, in order. A part never begins or ends inside a word or a number, and
    /// never begins just after a negation.
    std::optional<QList<TextRange>> find(const QString& quote) const;

private:
    QString m_folded;
    /// For each code unit of that, the character of the source that it came from.
    QList<TextRange> m_origins;
};

} // namespace keyturn
