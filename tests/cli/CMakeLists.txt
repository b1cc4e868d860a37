# Tests that start processes, which they do the POSIX way.
if(UNIX)
  crosshatch_test(test_cli SOURCES test_cli.c LIBRARIES crosshatch_engine)
  add_dependencies(test_cli crosshatch-cli)
  crosshatch_test(test_store_crashes SOURCES test_store_crashes.c LIBRARIES crosshatch_engine)
endif()
