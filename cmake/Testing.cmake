# Debian 12's cmocka has no CMake target, so it is found by its files.
find_path(CMOCKA_INCLUDE_DIR cmocka.h REQUIRED)
find_library(CMOCKA_LIBRARY NAMES cmocka REQUIRED)

# Builds only the tests labelled `threads`, which are the ones worth running under TSan.
add_custom_target(thread_tests)

# crosshatch_test(NAME SOURCES ... LIBRARIES ... [THREADS]) declares one cmocka program.
function(crosshatch_test name)
  cmake_parse_arguments(PARSE_ARGV 1 TEST "THREADS" "" "SOURCES;LIBRARIES")
  add_executable(${name} ${TEST_SOURCES})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
  target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
  target_include_directories(${name} SYSTEM PRIVATE "${CMOCKA_INCLUDE_DIR}")
  target_compile_definitions(${name} PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                             BINARY_DIR="${PROJECT_BINARY_DIR}")
  target_link_libraries(${name} PRIVATE ${TEST_LIBRARIES} "${CMOCKA_LIBRARY}")
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES TIMEOUT 600)
  if(TEST_THREADS)
    set_tests_properties(${name} PROPERTIES LABELS threads)
    add_dependencies(thread_tests ${name})
  endif()
endfunction()
