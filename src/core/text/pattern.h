#pragma once

#include "core/base/problem.h"

#include <functional>
#include <memory>

namespace re2 {
class RE2;
}

namespace keyturn {

/// A regular expression that runs in time proportional to the text, whoever wrote either.
class Pattern {
public:
    static Result<Pattern> compile(const QString& source);

    QString source() const;
    bool isFoundIn(const QString& text) const;
    QString replaced(const QString& text, const std::function<QString(const QString& match)>& replacement) const;

private:
    explicit Pattern(std::shared_ptr<const re2::RE2> expression) : m_expression(std::move(expression)) {}

    std::shared_ptr<const re2::RE2> m_expression;
};

} // namespace keyturn
