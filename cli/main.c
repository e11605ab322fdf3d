#include "cli/request.h"

int main(int argc, char **argv) {
    return (int)run_command_line(argc, argv, NULL);
}
