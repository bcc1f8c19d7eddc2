cmake_minimum_required(VERSION 4.4)
project(senses LANGUAGES CXX)

find_package(sensemble REQUIRED)
add_executable(senses senses.cpp)
target_link_libraries(senses PRIVATE sensemble::sensemble)
