#include "items/odds/sample.h"

#include "items/odds/chain.h"
#include "support/numbers.h"
#include "support/platform/threads.h"

#include <inttypes.h>
#include <math.h>

/* Results are added in order, and judged only between rounds, so threads change nothing. */
enum { ROUND = 32, ENOUGH_CHAINS = 256, FEWEST_CHAINS = 32, PROGRESS_STEPS = 1000 };

/* In searches times the nodes of the graph: a minute or so. */
#define MOST_WORK 2e10
/* Giving up is ten times as quick if nothing at all is winnable. */
#define MOST_BARREN_WORK 2e9
/* Keeps a cell in which no chain ever moves from having an infinite R-hat. */
#define MOST_R_HAT 100.0

/* Running means and summed squares of deviations, by Welford's method. */
typedef struct {
    double *means, *squares;
    size_t count;
} Moments;

typedef struct {
    const Unopened *unopened;
    Job *job;
    Random seeds;
    int threads;
    ChainWorker *workers;
    Chain chains[ROUND];
    double *table; /* of one chain */
    Moments of_cells, of_table;
    double work;
} Sampler;

static bool moments_init(Pool *pool, uint64_t count, Moments *moments) {
    *moments = (Moments){NEW(pool, double, count), NEW(pool, double, count), count};
    return moments->means && moments->squares;
}

static void moments_add(Moments *moments, const double *values, uint64_t ordinal) {
    for (size_t i = 0; i < moments->count; i++) {
        double deviation = values[i] - moments->means[i];
        moments->means[i] += deviation / (double)ordinal;
        moments->squares[i] += deviation * (values[i] - moments->means[i]);
    }
}

static bool sampler_init(Pool *pool, Sampler *sampler) {
    const Unopened *unopened = sampler->unopened;
    sampler->workers = NEW(pool, ChainWorker, sampler->threads);
    sampler->table = NEW(pool, double, unopened_table_size(unopened));
    if (!sampler->workers || !sampler->table)
        return false;
    for (int thread = 0; thread < sampler->threads; thread++)
        if (!chain_worker_init(pool, unopened, &sampler->workers[thread]))
            return false;
    for (int i = 0; i < ROUND; i++) {
        sampler->chains[i].chances = NEW(pool, double, unopened->cell_count);
        if (!sampler->chains[i].chances)
            return false;
    }
    return moments_init(pool, unopened->cell_count, &sampler->of_cells) &&
           moments_init(pool, unopened_table_size(unopened), &sampler->of_table);
}

static void run_round(Sampler *sampler, Odds *odds) {
    Random randoms[ROUND];
    for (int i = 0; i < ROUND; i++)
        randoms[i] = (Random){random_next(&sampler->seeds)};
#pragma omp parallel num_threads(sampler->threads)
    {
        /* Copies on the thread's own stack share no cache line. */
        ChainWorker worker = sampler->workers[omp_get_thread_num()];
#pragma omp for schedule(dynamic)
        for (int i = 0; i < ROUND; i++) {
            Chain chain = sampler->chains[i];
            chain_run(&worker, randoms[i], &chain);
            sampler->chains[i] = chain;
        }
        sampler->workers[omp_get_thread_num()] = worker;
    }
    for (int i = 0; i < ROUND; i++) {
        const Chain *chain = &sampler->chains[i];
        double searches = chain->deals + (chain->started ? sampler->workers->steps : 0);
        sampler->work += searches * (sampler->unopened->logic->graph.node_count + 64);
        odds->deals += chain->deals;
        if (!chain->started)
            continue;
        unopened_tabulate(sampler->unopened, chain->chances, sampler->table);
        moments_add(&sampler->of_cells, chain->chances, ++odds->chains);
        moments_add(&sampler->of_table, sampler->table, odds->chains);
    }
}

static void measure_errors(const Moments *table, Odds *odds) {
    double chains = (double)odds->chains;
    odds->largest_error = 0;
    for (size_t i = 0; i < table->count; i++) {
        odds->errors[i] = chains > 1 ? sqrt(table->squares[i] / (chains - 1) / chains) : 0;
        odds->largest_error = fmax(odds->largest_error, odds->errors[i]);
    }
}

/* Gelman and Rubin's ratio of the spread over all chains to that within one. A cell is 0 or 1 at
 * each step, so its whole variance follows from its mean. */
static double worst_r_hat(const Moments *cells, uint64_t chains) {
    double least_within = 1;
    for (size_t i = 0; i < cells->count; i++) {
        double whole = cells->means[i] * (1 - cells->means[i]);
        if (whole > 1e-9)
            least_within = fmin(least_within, 1 - cells->squares[i] / (double)chains / whole);
    }
    return 1 / sqrt(fmax(least_within, 1 / (MOST_R_HAT * MOST_R_HAT)));
}

/* From 0 to 1. An error falls with the square root of the number of chains. */
static double share_done(const Sampler *sampler, const Odds *odds, double target) {
    double done = (double)odds->chains / ENOUGH_CHAINS;
    if (odds->largest_error > target)
        done = fmin(done, target / odds->largest_error * target / odds->largest_error);
    return fmin(fmax(done, sampler->work / (odds->chains ? MOST_WORK : MOST_BARREN_WORK)), 1);
}

static bool run_rounds(Sampler *sampler, double target, Odds *odds, Error *error) {
    job_begin(sampler->job, "sampling", PROGRESS_STEPS);
    for (int shown = 0; shown < PROGRESS_STEPS;) {
        run_round(sampler, odds);
        measure_errors(&sampler->of_table, odds);
        int done = MAX((int)(share_done(sampler, odds, target) * PROGRESS_STEPS), shown);
        if (!job_advance(sampler->job, done - shown))
            break;
        shown = done;
    }
    return job_end(sampler->job, error);
}

bool odds_sample(Pool *pool, const Unopened *unopened, uint64_t seed, double target, Job *job,
                 Odds *odds) {
    *odds = (Odds){.errors = NEW(pool, double, unopened_table_size(unopened))};
    Sampler sampler = {
        .unopened = unopened, .job = job, .seeds = {seed}, .threads = MIN(job->threads, ROUND)};
    if (!odds->errors || !sampler_init(pool, &sampler) ||
        !run_rounds(&sampler, target, odds, pool->error))
        return false;
    if (odds->chains < FEWEST_CHAINS)
        return REFUSE(pool->error, (Source){.file = unopened->logic->world->file},
                      "too many layouts to count, and too few winnable ones to sample (%" PRIu64
                      " in %" PRIu64
                      " tried); narrow them down with tags, `options.have` or `options.seen`",
                      odds->chains, odds->deals);
    odds->expected = sampler.of_table.means;
    odds->r_hat = worst_r_hat(&sampler.of_cells, odds->chains);
    odds->winnable = (double)odds->chains / (double)odds->deals;
    odds->winnable_error = sqrt(odds->winnable * (1 - odds->winnable) / (double)odds->deals);
    return true;
}
