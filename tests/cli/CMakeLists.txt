keyturn_add_tests(cli
    SUITES commands mcp_policy recorded_calls reports run submit verify
    ON_POSTGRES reports
    SOURCES ../support/console_main.cpp
    LIBRARIES keyturn_cli
)
add_dependencies(cli_tests keyturn keyturn-cli)
