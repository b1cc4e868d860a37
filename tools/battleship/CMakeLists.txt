add_executable(measure-battleship crowding.c learning.c main.c placers.c range.c reports.c
                                  shooters.c)
target_link_libraries(measure-battleship PRIVATE crosshatch_engine)
