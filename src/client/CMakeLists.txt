add_library(keyturn_api STATIC
    api/api.cpp
    api/downloads.cpp
    api/oidc_browser_flow.cpp
    api/policy_loading.cpp
    api/transport.cpp
)
set_target_properties(keyturn_api PROPERTIES AUTOMOC ON)
target_link_libraries(keyturn_api PUBLIC keyturn_core Qt6::Network)

add_library(keyturn_account STATIC
    account/credentials.cpp
    account/encrypted_file.cpp
    account/encryption.cpp
    account/fido_job.cpp
    account/keychain.cpp
    account/known_request.cpp
    account/local_state.cpp
    account/request_cache.cpp
    account/saved_profiles.cpp
    account/security_key_flow.cpp
    account/session.cpp
    account/sign_in.cpp
    account/witness.cpp
)
set_target_properties(keyturn_account PROPERTIES AUTOMOC ON)
target_link_libraries(keyturn_account PUBLIC keyturn_api
    PRIVATE Qt6::Sql Qt6Keychain::Qt6Keychain OpenSSL::Crypto PkgConfig::fido2)
