add_executable(run_curve curve.c)
target_link_libraries(run_curve PRIVATE crosshatch_engine)
