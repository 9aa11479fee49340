add_library(keyturn_fuzz_targets OBJECT targets.cpp)
target_include_directories(keyturn_fuzz_targets PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(keyturn_fuzz_targets PUBLIC keyturn_policy keyturn_mcp_framing)

keyturn_add_tests(fuzz SUITES corpus SOURCES ../support/console_main.cpp LIBRARIES keyturn_fuzz_targets)

if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    # Of the server, it builds only the one file that it needs.
    add_executable(fuzzer $<TARGET_OBJECTS:keyturn_fuzz_targets>
        ${PROJECT_SOURCE_DIR}/src/server/connectors/postgres/statement.cpp)
    target_link_libraries(fuzzer PRIVATE keyturn_policy keyturn_mcp_framing ${PG_QUERY_LIBRARY})
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
