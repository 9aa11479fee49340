#pragma once

#include "core/expression/expression.h"

#include <QSet>

namespace keyturn {

/// A GET that the policy describes.
struct RestRead {
    /// Of the fact that it gives.
    QString name;
    expression::Template path;
    /// The part of `answer` that is wanted. With none, all of it.
    std::optional<expression::Expression> pick;
    /// The address of the next page, or null. The lists that are picked from the pages are joined.
    std::optional<expression::Expression> next;
    /// A 404 gives null, and does not stop the request.
    bool isOptional = false;
};

struct RestCall {
    QString method;
    expression::Template path;
    std::optional<expression::Expression> body;
    /// These two read `answer`: the id of what was made, and the words of an error.
    std::optional<expression::Expression> reference;
    std::optional<expression::Expression> error;
    /// The statuses that say that nothing happened: for good, for now, and because the record has changed.
    QSet<int> notRun{400, 401, 403, 404, 405, 415, 422};
    QSet<int> tryAgain{429};
    QSet<int> recordsChanged{412};
    /// How long the service honours the key. With none, nothing is ever sent twice.
    std::optional<Duration> idempotentFor;
    /// For a PUT: the service leaves alone the fields that the body lacks.
    bool keepsOtherFields = false;
};

struct RestRecord {
    RestRead read;
    /// The fields that it has after the call, or null if it is gone then.
    expression::Expression expect;
    /// These two read `record`.
    std::optional<expression::Expression> pending;
    std::optional<expression::Expression> failed;

    /// The call makes it, so its address is known only afterwards.
    bool isNew() const { return read.path.uses(expression::Variable::Reference); }
};

/// What a tool does at a REST service.
struct RestRule {
    QJsonValue paramsSchema;
    QList<RestRead> lookups;
    RestCall call;
    RestRecord record;
    /// Lists the references of what was sent with `key`.
    std::optional<RestRead> find;
    std::optional<expression::Expression> impact;
    /// The tool's `ignore_fields`.
    QStringList ignoredFields;
};

/// How a source of evidence is read from a REST service.
struct RestEvidence {
    QList<RestRead> lookups;
    /// Text, or a list of texts.
    expression::Expression text;
    std::optional<expression::Template> url;
};

} // namespace keyturn
