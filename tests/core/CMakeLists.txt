keyturn_add_tests(core
    SUITES diff expression format identity json layers merkle money policy properties public_sets
           quotes schema signature text time
    SOURCES ../support/console_main.cpp
)
