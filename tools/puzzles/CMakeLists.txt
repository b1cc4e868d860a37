add_executable(puzzles main.c harvest.c)
target_link_libraries(puzzles PRIVATE crosshatch_engine)
