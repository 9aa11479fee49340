add_library(keyturn_server STATIC
    api/account_routes.cpp
    api/administration_routes.cpp
    api/audit_routes.cpp
    api/call.cpp
    api/executor_routes.cpp
    api/filing_routes.cpp
    api/insight_routes.cpp
    api/link_route.cpp
    api/metrics.cpp
    api/monitoring_routes.cpp
    api/openapi.cpp
    api/reading_routes.cpp
    api/reviewer_routes.cpp
    api/router.cpp
    api/sign_in_routes.cpp
    api/team_routes.cpp
    base/private_file.cpp
    base/rate_limiter.cpp
    base/repeater.cpp
    base/worker_pool.cpp
    commands.cpp
    configuration/configuration.cpp
    configuration/data_folder.cpp
    connectors/checking.cpp
    connectors/failures.cpp
    connectors/http/connector_check.cpp
    connectors/http/http_connector.cpp
    connectors/registry.cpp
    connectors/rest/reader.cpp
    connectors/rest/rest_connector.cpp
    connectors/rest/service.cpp
    connectors/stripe/stripe_amounts.cpp
    connectors/stripe/stripe_connector.cpp
    connectors/stripe/stripe_facts.cpp
    connectors/stripe/stripe_preview.cpp
    demo/colleague.cpp
    demo/companies.cpp
    demo/demo.cpp
    demo/demo_accounts.cpp
    demo/history.cpp
    demo/made_up_scenes.cpp
    demo/payment_team.cpp
    demo/practice_route.cpp
    demo/sandbox.cpp
    demo/sandbox_facts.cpp
    demo/sandbox_tools.cpp
    demo/scenario.cpp
    demo/script.cpp
    demo/story_scenes.cpp
    engine/administration.cpp
    engine/applying.cpp
    engine/controls.cpp
    engine/credentials.cpp
    engine/engine.cpp
    engine/last_commits.cpp
    engine/live_requests.cpp
    engine/loading.cpp
    engine/recovery.cpp
    engine/related_requests.cpp
    engine/search_index.cpp
    engine/tenant_reader.cpp
    engine/tenant_state.cpp
    engine/watch.cpp
    engine/write.cpp
    engine/writer.cpp
    execution/eraser.cpp
    execution/filter_builder.cpp
    execution/own_connector.cpp
    execution/runner.cpp
    execution/scheduler.cpp
    http/connection.cpp
    http/listener.cpp
    http/message.cpp
    http/outgoing.cpp
    identity/authenticator.cpp
    identity/id_token.cpp
    identity/passwords.cpp
    identity/provider.cpp
    identity/provider_watch.cpp
    identity/second_factors.cpp
    intake/fetcher.cpp
    intake/proposals.cpp
    keys/certificates.cpp
    keys/secret_box.cpp
    keys/server_keys.cpp
    operations/backup.cpp
    operations/certificate_watch.cpp
    operations/checks.cpp
    operations/console.cpp
    operations/first_run.cpp
    operations/policy_files.cpp
    operations/server.cpp
    operations/serving.cpp
    operations/sso_check.cpp
    operations/structured_log.cpp
    platform/${KEYTURN_PLATFORM}.cpp
    store/copying.cpp
    store/database.cpp
    store/directory.cpp
    store/directory_rows.cpp
    store/driver.cpp
    store/entries.cpp
    store/erasing.cpp
    store/heads.cpp
    store/joined_log_writes.cpp
    store/listing.cpp
    store/migrations.cpp
    store/outbox.cpp
    store/request_row.cpp
    store/requests.cpp
    store/search_filters.cpp
    store/signed_table.cpp
    store/sqlite_driver.cpp
    store/state_key.cpp
    store/subject_list.cpp
    store/subjects.cpp
    store/summaries.cpp
    store/upgrading.cpp
    views/log.cpp
    views/presence_board.cpp
    views/requests.cpp
    views/topics.cpp
    webhooks/digests.cpp
    webhooks/mail.cpp
    webhooks/messages.cpp
    webhooks/outbox.cpp
    webhooks/webhook.cpp
)
file(GLOB data CONFIGURE_DEPENDS
    ${KEYTURN_RESOURCES}/migrations/*.sql ${KEYTURN_RESOURCES}/policy/starter.toml ${KEYTURN_RESOURCES}/demo/*
    ${KEYTURN_RESOURCES}/api/*.json)
qt_add_resources(keyturn_server server_data PREFIX / BASE ${KEYTURN_RESOURCES} FILES ${data})
target_link_libraries(keyturn_server
    PUBLIC keyturn_policy Qt6::Network
    PRIVATE Boost::headers OpenSSL::SSL CURL::libcurl SQLite::SQLite3
            PkgConfig::cjose PkgConfig::sodium keyturn_command_line)
if(KEYTURN_POSTGRESQL)
    target_sources(keyturn_server PRIVATE
        base/postgres_connection.cpp
        connectors/postgres/change.cpp
        connectors/postgres/markers.cpp
        connectors/postgres/postgres_connector.cpp
        connectors/postgres/recorded_rows.cpp
        connectors/postgres/session.cpp
        connectors/postgres/statement.cpp
        connectors/postgres/table.cpp
        connectors/postgres/values.cpp
        store/postgres_driver.cpp
    )
    target_link_libraries(keyturn_server PRIVATE PostgreSQL::PostgreSQL ${PG_QUERY_LIBRARY})
else()
    target_sources(keyturn_server PRIVATE without_postgres.cpp)
endif()
if(WIN32)
    target_link_libraries(keyturn_server PRIVATE ws2_32 mswsock)
endif()
target_precompile_headers(keyturn_server PRIVATE
    <QJsonArray> <QJsonObject> <QMap> <QThread> <QUrl> <QVariant> <chrono> <functional> <future>)
# Asio and Beast compile slowly, and nothing else should have to wait for them.
set_source_files_properties(http/connection.cpp http/listener.cpp platform/${KEYTURN_PLATFORM}.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)

add_executable(keyturn-server main.cpp)
target_link_libraries(keyturn-server PRIVATE keyturn_server)
keyturn_add_windows_resources(keyturn-server "Keyturn server")
# Threads free what others allocated, which is slow with the C library's allocator. A sanitizer brings its own.
if(CMAKE_BUILD_TYPE STREQUAL Release AND CMAKE_SYSTEM_NAME STREQUAL Linux)
    pkg_check_modules(tcmalloc REQUIRED IMPORTED_TARGET libtcmalloc_minimal)
    target_link_libraries(keyturn-server PRIVATE PkgConfig::tcmalloc)
endif()
