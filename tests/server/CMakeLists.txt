keyturn_add_tests(server
    SUITES main_job
    SOURCES ../support/console_main.cpp
)
