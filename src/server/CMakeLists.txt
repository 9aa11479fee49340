add_library(keyturn_server STATIC
    audit/eraser.cpp
    audit/log.cpp
    commands.cpp
    demo/colleague.cpp
    demo/companies.cpp
    demo/demo.cpp
    demo/demo_accounts.cpp
    demo/history.cpp
    demo/made_up_scenes.cpp
    demo/practice_route.cpp
    demo/sandbox.cpp
    demo/sandbox_facts.cpp
    demo/sandbox_tools.cpp
    demo/scenario.cpp
    demo/script.cpp
    demo/story_scenes.cpp
    execution/connector.cpp
    execution/connector_check.cpp
    execution/connector_failures.cpp
    execution/http_connector.cpp
    execution/runner.cpp
    execution/scheduler.cpp
    execution/stripe_amounts.cpp
    execution/stripe_connector.cpp
    execution/stripe_facts.cpp
    execution/stripe_preview.cpp
    http/connection.cpp
    http/listener.cpp
    http/message.cpp
    http/outgoing.cpp
    identity/authenticator.cpp
    identity/certificates.cpp
    identity/id_token.cpp
    identity/passwords.cpp
    identity/private_file.cpp
    identity/provider.cpp
    identity/secret_box.cpp
    identity/server_keys.cpp
    operations/backup.cpp
    operations/certificate_watch.cpp
    operations/checks.cpp
    operations/configuration.cpp
    operations/console.cpp
    operations/data_folder.cpp
    operations/first_run.cpp
    operations/policy_files.cpp
    operations/serving.cpp
    operations/structured_log.cpp
    review/administration.cpp
    review/controls.cpp
    review/policy_cache.cpp
    review/review.cpp
    review/stored_facts.cpp
    routes/administration_routes.cpp
    routes/audit_routes.cpp
    routes/call.cpp
    routes/executor_routes.cpp
    routes/filing_routes.cpp
    routes/insight_routes.cpp
    routes/metrics.cpp
    routes/monitoring_routes.cpp
    routes/openapi.cpp
    routes/presence_board.cpp
    routes/rate_limiter.cpp
    routes/reading_routes.cpp
    routes/reviewer_routes.cpp
    routes/router.cpp
    routes/sign_in_routes.cpp
    server.cpp
    store/accounts.cpp
    store/copying.cpp
    store/database.cpp
    store/erasing.cpp
    store/gauges.cpp
    store/head_watch.cpp
    store/listing.cpp
    store/migrations.cpp
    store/reindexing.cpp
    store/requests.cpp
    store/subjects.cpp
    store/summaries.cpp
    store/worker_pool.cpp
    store/writer.cpp
    webhooks/outbox.cpp
    webhooks/webhook.cpp
)
file(GLOB data CONFIGURE_DEPENDS
    ${KEYTURN_RESOURCES}/migrations/*.sql ${KEYTURN_RESOURCES}/policy/starter.toml ${KEYTURN_RESOURCES}/demo/*.json
    ${KEYTURN_RESOURCES}/api/*.json)
qt_add_resources(keyturn_server server_data PREFIX / BASE ${KEYTURN_RESOURCES} FILES ${data})
target_link_libraries(keyturn_server
    PUBLIC keyturn_policy Qt6::Network Qt6::Sql
    PRIVATE Boost::headers OpenSSL::SSL PkgConfig::cjose PkgConfig::sodium keyturn_command_line)
target_precompile_headers(keyturn_server PRIVATE
    <QJsonArray> <QJsonObject> <QMap> <QNetworkReply> <QSqlQuery> <QThread> <chrono> <functional> <future>)
# Asio and Beast compile slowly, and nothing else should have to wait for them.
set_source_files_properties(http/connection.cpp http/listener.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)

add_executable(keyturn-server main.cpp)
target_link_libraries(keyturn-server PRIVATE keyturn_server)
