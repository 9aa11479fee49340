#include "core/text/masking.h"

#include "core/text/card_numbers.h"

#include <QRegularExpression>

namespace keyturn {
namespace {

const QString secretName =
    R"((?i:pass(?:wor[dt]|wd|phrase)|kennwort|mot de passe|_pass\b|[_-]pwd|secret|(?:api|access|private|account)[_-]?key)"
    R"(|(?:access|refresh|auth|api|session|security|bot|[a-z0-9][_-])[_-]?token))"
    R"((?i:[_-]?(?:access|key|base|value))*)";

const QString knownKey =
    R"(-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----(?s:.*?)(?:-----END [A-Z ]*PRIVATE KEY[A-Z ]*-----|$))"
    R"(|\b(?:[sr]k_(?:live|test)_|whsec_|gh[pousr]_|github_pat_|glpat-|xox[abeprs]-|xapp-|kt_|shp(?:at|ca|pa|ss)_|hvs\.)[\w-]{10,})"
    R"(|\bsk-[\w-]{20,}|\b(?:npm|hf)_[A-Za-z0-9]{30,}|\bSG\.[\w-]{16,}\.[\w-]{16,}|\bya29\.[\w.-]{20,})"
    R"(|\b(?:AKIA|ASIA)[A-Z0-9]{16}\b|\bAIza[\w-]{35}|\beyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*)"
    R"(|\bhooks\.slack\.com/services/[\w/]{20,}|(?i:\bbearer +[\w.~+/=-]{16,}))";
const QString basicCredentials = R"((?i:\bbasic) +[A-Za-z0-9+/]{6,}={0,2})";
const QString secretInAddress = R"(://[^\s/:@]*:(?:[^\s/]*@[^\s/.@]*/[^\s/@]*|[^\s/]+)@)";
const QString secretInElement = R"(<[\w:-]*)" + secretName + ">[^<]{4,}<";
const QString secretInSentence = R"((?i:\bpassword is|\bpasswort (?:ist|lautet)) \S{6,})";
const QString secretLabel =
    "(?:(?i:\\b(?:forgot|forgotten|lost|reset) )?" + secretName + R"((?:\\?["'])?[ \t]*(?:=>|[=:])[ \t]*)" +
    R"(|(?i:[?&](?:token|sig|signature|x-amz-signature)=|;[ \t]*pwd=|--(?:password|token)[ =]))" +
    R"(|(?i:\bauthorization: *token +)|\bcurl (?:-\S+ +)*(?:-u|--user) +[^\s:]+:))";
const QString secretInAssignment = secretLabel + R"((?:\\"[^"\n]{4,}\\"|"[^"\n]{4,}"|'[^'\n]{4,}'|["']?[^\s"'&]{6,}))";

QString hide(const QString&) {
    return maskMark;
}

/// Secrets that their own shape gives away.
QString withoutKnownKeys(const QString& text) {
    static const Pattern keys = *Pattern::compile(knownKey);
    return keys.replaced(text, hide);
}

/// "Basic" is also a word, so what follows must decode to a name and a password.
QString withoutBasicCredentials(const QString& text) {
    static const Pattern basic = *Pattern::compile(basicCredentials);
    static const QRegularExpression nameAndPassword(R"(\A[ -~]+:[^\x00-\x1f]*\z)");
    return basic.replaced(text, [](const QString& match) {
        const QString decoded = QString::fromUtf8(QByteArray::fromBase64(match.section(' ', -1).toLatin1()));
        const bool isCredentials =
            nameAndPassword.match(decoded).hasMatch() && !decoded.contains(QChar::ReplacementCharacter);
        return isCredentials ? match.left(6) + maskMark : match;
    });
}

/// Secrets that their place gives away. What says which secret it was stays.
QString withoutNamedSecrets(QString text) {
    static const Pattern inAddress = *Pattern::compile(secretInAddress);
    text =
        inAddress.replaced(text, [](const QString& match) { return match.section(':', 0, 1) + ':' + maskMark + '@'; });
    static const Pattern inElement = *Pattern::compile(secretInElement);
    text =
        inElement.replaced(text, [](const QString& match) { return match.section('>', 0, 0) + '>' + maskMark + '<'; });
    // In a sentence, only a word with a letter and a digit is taken for a password.
    static const Pattern inSentence = *Pattern::compile(secretInSentence);
    text = inSentence.replaced(text, [](const QString& match) {
        static const QRegularExpression mixed(R"(\p{L}\S*\d|\d\S*\p{L})");
        return mixed.match(match.section(' ', -1)).hasMatch() ? match.section(' ', 0, -2) + ' ' + maskMark : match;
    });
    static const Pattern assignment = *Pattern::compile(secretInAssignment);
    static const Pattern value = *Pattern::compile("^" + secretLabel);
    return assignment.replaced(text, [](const QString& match) {
        const QString secret = value.replaced(match, [](const QString&) { return QString(); });
        // A placeholder, such as ${DB_PASSWORD}, is no secret.
        static const QRegularExpression harmless(R"(\A["']?(?:\[masked\]|\$\{))");
        static const QRegularExpression subjectLine(R"(\A\w+ (?i:password): \p{L}\p{Ll}+[.,]?\z)");
        return harmless.match(secret).hasMatch() || subjectLine.match(match).hasMatch()
                   ? match
                   : match.chopped(secret.size()) + maskMark;
    });
}

/// Most text has none, which one search can tell.
QString withoutSecrets(const QString& text) {
    static const Pattern any = *Pattern::compile(
        QStringList{knownKey, basicCredentials, secretInAddress, secretInElement, secretInSentence, secretInAssignment}
            .join('|'));
    return any.isFoundIn(text) ? withoutNamedSecrets(withoutBasicCredentials(withoutKnownKeys(text))) : text;
}

/// A pattern must not find something new in the marks that masking has left.
QString withoutMatches(const QString& text, const Pattern& pattern) {
    static const QRegularExpression mark(R"(\[masked\]|\[card ending \d{4}\])");
    QString result;
    qsizetype copied = 0;
    for (const auto& match : mark.globalMatch(text)) {
        result += pattern.replaced(text.mid(copied, match.capturedStart() - copied), hide) + match.captured();
        copied = match.capturedEnd();
    }
    return result + pattern.replaced(text.mid(copied), hide);
}

} // namespace

QString masked(QString text, const QList<Pattern>& policyPatterns) {
    // A mark can leave a shorter run of digits, or a new edge for a pattern. A few rounds reach the end of that.
    constexpr int mostRounds = 8;
    QString before;
    for (int round = 0; round < mostRounds && text != before; ++round) {
        before = text;
        text = withoutCardNumbers(withoutSecrets(text));
        for (const Pattern& pattern : policyPatterns) {
            text = withoutMatches(text, pattern);
        }
    }
    return text;
}

bool namesASecret(const QString& name) {
    static const Pattern pattern = *Pattern::compile("(?:" + secretName + "|^(?i:token|pwd|authorization))$");
    return pattern.isFoundIn(name);
}

} // namespace keyturn
