#include "core/text/sql_tokens.h"

#include <QRegularExpression>

namespace keyturn {

QList<SqlToken> sqlTokensOf(const QString& sql) {
    static const QRegularExpression token(
        R"((?<comment>--[^\r\n]*+|(?<block>/\*(?:[^*/]++|\*(?!/)|/(?!\*)|(?&block))*+\*/)))"
        R"(|[Ee]'(?:[^'\\]++|\\.|'')*+'|'[^']*+'|"[^"]*+"|(?<tag>\$(?:[^\W\d]\w*+)?\$).*?\k<tag>|::)"
        R"(|(?<parameter>:[A-Za-z_]\w*+)|(?<word>[^\W\d][\w$]*+)|\s++|\d++|.)",
        QRegularExpression::DotMatchesEverythingOption | QRegularExpression::UseUnicodePropertiesOption);
    static const QStringList keywords =
        QString("all and any as asc between by case conflict cross default delete desc distinct do else end except "
                "exists false from full group having ilike in inner insert intersect into is join left like limit not "
                "nothing null offset on only or order outer returning right select set then true union update using "
                "values when where with")
            .split(' ');
    QList<SqlToken> tokens;
    qsizetype end = 0;
    for (const auto& match : token.globalMatch(sql)) {
        SqlToken::Kind kind = SqlToken::Kind::Other;
        if (match.hasCaptured("comment")) {
            kind = SqlToken::Kind::Comment;
        } else if (match.hasCaptured("parameter")) {
            kind = SqlToken::Kind::Parameter;
        } else if (match.hasCaptured("word") && keywords.contains(match.captured(), Qt::CaseInsensitive)) {
            kind = SqlToken::Kind::Keyword;
        }
        tokens.push_back({kind, match.captured()});
        end = match.capturedEnd();
    }
    // Matching stops early on text that is nested too deeply.
    if (end < sql.size()) {
        tokens.push_back({SqlToken::Kind::Other, sql.mid(end)});
    }
    return tokens;
}

QString quotedSqlName(const QString& name) {
    return '"' + QString(name).replace('"', "\"\"") + '"';
}

QString quotedSqlText(const QString& text) {
    return '\'' + QString(text).replace('\'', "''") + '\'';
}

} // namespace keyturn
