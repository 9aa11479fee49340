keyturn_add_tests(cli
    SUITES commands recorded_calls submit
    SOURCES ../support/console_main.cpp
)
add_dependencies(cli_tests keyturn-cli)
