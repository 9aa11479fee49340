#pragma once

#include <QStringList>

namespace keyturn {

struct SqlToken {
    enum class Kind { Keyword, Comment, Parameter, Other };

    Kind kind = Kind::Other;
    QString text;
};

/// Splits PostgreSQL's SQL far enough to highlight it and to find `:name` outside strings, quoted names and comments.
/// The tokens together are the whole text.
QList<SqlToken> sqlTokensOf(const QString& sql);
QString quotedSqlName(const QString& name);
QString quotedSqlText(const QString& text);

} // namespace keyturn
