add_library(keyturn_core STATIC
    administration/approval_rules.cpp
    audit/checkpoint.cpp
    audit/entry.cpp
    audit/export_check.cpp
    audit/merkle.cpp
    audit/receipt.cpp
    audit/report.cpp
    audit/retention.cpp
    base/files.cpp
    base/problem.cpp
    base/time.cpp
    crypto/digest.cpp
    crypto/ed25519.cpp
    crypto/jws.cpp
    crypto/totp.cpp
    crypto/webauthn.cpp
    diff/changes.cpp
    diff/comparison.cpp
    diff/diff.cpp
    diff/file_header.cpp
    diff/masked_diff.cpp
    diff/matching.cpp
    diff/terraform.cpp
    diff/unified.cpp
    expression/evaluation.cpp
    expression/expression.cpp
    expression/functions.cpp
    expression/literals.cpp
    expression/parser.cpp
    expression/resolving.cpp
    expression/value.cpp
    identity/account_names.cpp
    identity/invitation.cpp
    identity/single_sign_on.cpp
    insights/backtest.cpp
    insights/dataset.cpp
    insights/insights.cpp
    insights/measures.cpp
    json/canonical.cpp
    json/frozen_object.cpp
    json/patch.cpp
    json/pointer.cpp
    json/strict.cpp
    json/text_check.cpp
    json/wire_text.cpp
    money/amounts_in_text.cpp
    money/currency.cpp
    money/decimal.cpp
    money/typed_amount.cpp
    policy/line_finding.cpp
    policy/policy.cpp
    policy/policy_draft.cpp
    proposal/example.cpp
    proposal/impact.cpp
    proposal/preview.cpp
    proposal/proposal.cpp
    proposal/sources.cpp
    request/approval_steps.cpp
    request/link.cpp
    request/outcome.cpp
    request/party.cpp
    request/request.cpp
    request/search.cpp
    request/statement.cpp
    request/subjects.cpp
    request/version.cpp
    rules/access.cpp
    rules/alerting.cpp
    rules/authority.cpp
    rules/batching.cpp
    rules/confirming.cpp
    rules/deciding.cpp
    rules/delegating.cpp
    rules/discussing.cpp
    rules/edit_check.cpp
    rules/edits.cpp
    rules/evidence.cpp
    rules/filing.cpp
    rules/findings.cpp
    rules/freezing.cpp
    rules/grants.cpp
    rules/intake.cpp
    rules/life_cycle.cpp
    rules/looking_up.cpp
    rules/payees.cpp
    rules/planning.cpp
    rules/practice.cpp
    rules/presenting.cpp
    rules/proposing.cpp
    rules/rechecking.cpp
    rules/related.cpp
    rules/rest_values.cpp
    rules/revalidation.cpp
    rules/revising.cpp
    rules/running.cpp
    rules/sending.cpp
    rules/sign_in.cpp
    rules/signatures.cpp
    rules/target_totals.cpp
    rules/tiering.cpp
    rules/transition.cpp
    rules/undo.cpp
    rules/verification.cpp
    schema/node.cpp
    schema/param_type.cpp
    schema/registration.cpp
    schema/schema.cpp
    schema/validation.cpp
    schema/value_keywords.cpp
    text/card_numbers.cpp
    text/masking.cpp
    text/pattern.cpp
    text/quotes.cpp
    text/spelling.cpp
    text/sql_tokens.cpp
    text/visible.cpp
)
file(GLOB schemas CONFIGURE_DEPENDS ${KEYTURN_RESOURCES}/schemas/*.json)
qt_add_resources(keyturn_core schemas PREFIX / BASE ${KEYTURN_RESOURCES} FILES ${schemas}
    ${KEYTURN_RESOURCES}/policy/administration.toml)
target_include_directories(keyturn_core PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(keyturn_core PUBLIC KEYTURN_VERSION="${PROJECT_VERSION}")
target_link_libraries(keyturn_core
    PUBLIC Qt6::Core
    PRIVATE Boost::headers OpenSSL::Crypto ICU::i18n ICU::uc PkgConfig::re2
            nlohmann_json::nlohmann_json taocpp::pegtl)
if(MINGW)
    target_sources(keyturn_core INTERFACE
        $<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:${CMAKE_CURRENT_SOURCE_DIR}/platform/mingw.cpp>)
    # mingw-w64 has a function of the same name, which a program with windows would otherwise get.
    target_link_options(keyturn_core INTERFACE "SHELL:-u __cxa_thread_atexit -lstdc++")
endif()
# The parsers compile slowly, and the grammar's short names would clash with those of other files.
set_source_files_properties(expression/parser.cpp json/text_check.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_precompile_headers(keyturn_core PRIVATE
    <QDateTime> <QJsonArray> <QJsonObject> <QMap> <QRegularExpression> <QSet> <chrono> <functional> <variant>)

if(NOT KEYTURN_SERVER)
    return()
endif()

# All that reads TOML. Only the server links it.
add_library(keyturn_policy STATIC
    administration/changes.cpp
    administration/policy_diff.cpp
    policy/lookup_rules.cpp
    policy/policy_file.cpp
    policy/policy_source.cpp
    policy/policy_warnings.cpp
    policy/rest_table.cpp
    policy/sql_table.cpp
    policy/toml_table.cpp
    policy/tool_table.cpp
    rules/policy_cases.cpp
)
target_link_libraries(keyturn_policy PUBLIC keyturn_core tomlplusplus::tomlplusplus)
