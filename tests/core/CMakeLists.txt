keyturn_add_tests(core
    SUITES diff json merkle money policy public_sets schema signature text time
    SOURCES ../support/console_main.cpp
)
