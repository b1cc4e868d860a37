add_executable(coach-measure measure.c)
target_include_directories(coach-measure PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(coach-measure PRIVATE crosshatch_engine)
