#include "cli/commands.hpp"

// jemalloc's settings, if it is linked. Tagging and training read large tables at random, so huge
// pages save about a quarter of their time.
extern "C" {
[[gnu::visibility("default")]] const char* malloc_conf =
    "thp:always,metadata_thp:always,oversize_threshold:0";
}

int main(int argc, char** argv) { return sensemble::cli::run_program(argc, argv); }
