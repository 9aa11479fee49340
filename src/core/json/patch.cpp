#include "core/json/patch.h"

#include "core/base/limits.h"
#include "core/json/canonical.h"
#include "core/json/pointer.h"
#include "core/json/strict.h"

#include <nlohmann/json.hpp>

namespace keyturn {
namespace {

using Document = nlohmann::json;

Document documentOf(const QJsonValue& value) {
    return Document::parse(canonicalJson(value).toStdString());
}

std::size_t depthOf(const Document& value) {
    std::size_t deepest = 0;
    if (value.is_structured()) {
        for (const Document& child : value) {
            deepest = std::max(deepest, depthOf(child) + 1);
        }
    }
    return deepest;
}

/// Checks what the library asserts or does not bound: a few copies of the root would fill any memory.
std::optional<QString> obstacleTo(const Document& document, const Document& step, qsizetype& bytesMoved) {
    const auto operation = step.at("op").get<std::string>();
    const Document::json_pointer path(step.at("path").get<std::string>());
    if (!path.empty() && !document.at(path.parent_pointer()).is_structured()) {
        return "The path leads into a value that is neither an object nor a list.";
    }
    const bool takesFromDocument = operation == "copy" || operation == "move";
    if (!takesFromDocument && !step.contains("value")) {
        return std::nullopt;
    }
    const Document& value =
        takesFromDocument ? document.at(Document::json_pointer(step.at("from").get<std::string>())) : step.at("value");
    bytesMoved += std::ssize(value.dump());
    if (bytesMoved > limits::bodyBytes) {
        return "The patch adds or moves more than the limit of 4 MiB.";
    }
    if (std::ranges::count(path.to_string(), '/') + static_cast<qsizetype>(depthOf(value)) > limits::nesting) {
        return QString("Nesting is limited to %1 levels.").arg(limits::nesting);
    }
    return std::nullopt;
}

void applyStep(Document& document, const Document& step, qsizetype& bytesMoved) {
    if (const auto obstacle = obstacleTo(document, step, bytesMoved)) {
        throw std::invalid_argument(obstacle->toStdString());
    }
    if (step.at("op") != "move") {
        document.patch_inplace(Document::array({step}));
        return;
    }
    // In two steps, since the removal can change what the path's parent is.
    const auto from = step.at("from").get<std::string>();
    if (step.at("path").get<std::string>().starts_with(from + '/')) {
        throw std::invalid_argument("A value cannot move into itself.");
    }
    const Document value = document.at(Document::json_pointer(from));
    if (step.at("path") != from) {
        applyStep(document, {{"op", "remove"}, {"path", from}}, bytesMoved);
        applyStep(document, {{"op", "add"}, {"path", step.at("path")}, {"value", value}}, bytesMoved);
    }
}

} // namespace

Result<QJsonValue, FieldError> applyPatch(const QJsonValue& document, const QJsonArray& patch) {
    Document patched = documentOf(document);
    qsizetype bytesMoved = 0;
    for (qsizetype index = 0; index < patch.size(); ++index) {
        try {
            applyStep(patched, documentOf(patch[index]), bytesMoved);
        } catch (const std::exception& error) {
            const QString cause = QString::fromUtf8(error.what()).section("] ", -1).left(200);
            return FieldError{childPointer("", index), "This operation does not apply to the document: " + cause};
        }
    }
    return parseOwnJson(patched.dump());
}

} // namespace keyturn
