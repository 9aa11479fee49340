keyturn_add_tests(server
    SUITES agents audit authority connector connector_check controls decision demo edit executor filing intake main_job policy_change
           reading related retention sign_in startup tier timing undo values
    SOURCES ../support/console_main.cpp driver.cpp target_connector.cpp
    LIBRARIES keyturn_server
)
