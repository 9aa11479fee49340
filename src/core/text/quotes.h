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

/// Where a quote stands in its source: one range for each part between ellipses, in order. Case, spacing, kinds of
/// quotation marks and dashes, and Unicode forms do not count. A quote never begins or ends inside a word or a number.
std::optional<QList<TextRange>> findQuote(const QString& quote, const QString& source);

} // namespace keyturn
