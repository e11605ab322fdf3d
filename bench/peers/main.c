/* Runs a peer. STATES holds the number of groups, the size of each, and then every state's
 * positions. Prints the seconds spent on states, then a 1 or a 0 for each. */
#include "bench/peers/peer.h"
#include "bench/tools/tool.h"

#include <limits.h>

static int read_below(FILE *file, int bound) {
    int number = -1;
    require(fscanf(file, "%d", &number) == 1 && number >= 0 && number < bound,
            "the file of states has a number that is missing or out of range");
    return number;
}

static Work read_work(const char *path, const Stack *stack) {
    FILE *file = fopen(path, "r");
    require(file != NULL, "cannot open the file of states");
    Work work = {.groups = read_below(file, INT_MAX)};
    work.group_size = read_below(file, INT_MAX / stack->ring_count / MAX(work.groups, 1));
    int count = work.groups * work.group_size;
    work.states = zeroed((int64_t)count * stack->ring_count, sizeof *work.states);
    work.solved = zeroed(count, sizeof *work.solved);
    for (int i = 0; i < count * stack->ring_count; i++)
        work.states[i] = read_below(file, stack->rings[i % stack->ring_count].positions);
    fclose(file);
    return work;
}

int main(int argc, char **argv) {
    require(argc == 3, "usage: peer PUZZLE STATES");
    Stack stack = stack_load(argv[1]);
    Work work = read_work(argv[2], &stack);
    printf("%.9f\n", peer_decide(&stack, &work));
    for (int i = 0; i < work.groups * work.group_size; i++)
        putchar(work.solved[i] ? '1' : '0');
    putchar('\n');
    free(work.states);
    free(work.solved);
    return 0;
}
