keyturn_add_tests(core
    SUITES diff identity json merkle money policy public_sets schema signature text time
    SOURCES ../support/console_main.cpp
)
