# Built apart from Crosshatch, against an installed engine:
#   cmake -B build -DCMAKE_PREFIX_PATH=PREFIX && cmake --build build
cmake_minimum_required(VERSION 3.20)
project(Selfplay LANGUAGES C)

find_package(Crosshatch REQUIRED)
add_executable(selfplay selfplay.c)
target_link_libraries(selfplay PRIVATE Crosshatch::engine)
