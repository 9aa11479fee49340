keyturn_add_tests(core
    SUITES diff format identity json layers merkle money policy properties public_sets schema signature text time
    SOURCES ../support/console_main.cpp
)
