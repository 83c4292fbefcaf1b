/* The yardstick for speed: a density player for solo `classic`, with every size fixed and no
 * features. It takes a number of games, and prints JSON with `games_per_second`. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { WIDTH = 10, AREA = WIDTH * WIDTH, ROW = 112, FLEET = 5, TO_HIT = 17, WATER = -1 };
static const int lengths[FLEET] = {5, 4, 3, 3, 2};
static const int steps[2] = {1, WIDTH};

/* A berth is a ship's top or left end, and whether it lies down. */
typedef struct {
    float over[ROW];          /* how many open berths lie over each cell */
    uint32_t open[2][WIDTH];  /* [down][line]: a bit for each end along that line */
    int berths;
} Ship;

static Ship opening[FLEET];

static int roll(int sides) {
    static uint64_t state = 1;
    state = state * 6364136223846793005u + 1442695040888963407u;
    return (int)((state >> 32) * sides >> 32);
}

static int end_cell(int down, int line, int along) {
    return down ? along * WIDTH + line : line * WIDTH + along;
}

static inline void change_berths(Ship *ship, int length, int down, int line, uint32_t ends, int by) {
    ship->open[down][line] ^= ends;
    for (; ends; ends &= ends - 1) {
        int cell = end_cell(down, line, __builtin_ctz(ends));
        for (int part = 0; part < length; part++) ship->over[cell + part * steps[down]] += by;
        ship->berths += by;
    }
}

static uint32_t ends_reaching(int along, int length) {
    return ((1u << length) - 1) << along >> (length - 1);
}

static inline __attribute__((always_inline)) void learn(Ship *ship, int length, int cell, int is_here) {
    if (!is_here && !ship->over[cell]) return;
    for (int down = 0; down < 2; down++) {
        int own = down ? cell % WIDTH : cell / WIDTH;
        uint32_t reaching = ends_reaching(down ? cell / WIDTH : cell % WIDTH, length);
        if (!is_here) change_berths(ship, length, down, own, ship->open[down][own] & reaching, -1);
        for (int line = 0; is_here && line < WIDTH; line++) {
            uint32_t lost = ship->open[down][line] & ~(line == own ? reaching : 0);
            change_berths(ship, length, down, line, lost, -1);
        }
    }
}

static int try_fleet(int8_t *owner) {
    memset(owner, WATER, AREA);
    for (int ship = 0; ship < FLEET; ship++) {
        int down = roll(2), line = roll(WIDTH);
        int cell = end_cell(down, line, roll(WIDTH - lengths[ship] + 1));
        for (int part = 0; part < lengths[ship]; part++, cell += steps[down]) {
            if (owner[cell] != WATER) return 0;
            owner[cell] = (int8_t)ship;
        }
    }
    return 1;
}

static int densest(const Ship *ships, const float *untried) {
    /* Floats that are not negative sort like their bits, and whole numbers vectorise. */
    union { float chance[ROW]; int32_t bits[ROW]; } density;
    float share[FLEET];
    for (int ship = 0; ship < FLEET; ship++) share[ship] = 1.0f / (float)ships[ship].berths;
    for (int cell = 0; cell < ROW; cell++) {
        float sum = 0;
        for (int ship = 0; ship < FLEET; ship++) sum += ships[ship].over[cell] * share[ship];
        density.chance[cell] = sum * untried[cell];
    }
    int32_t top = 0, first = ROW;
    for (int cell = 0; cell < ROW; cell++) top = density.bits[cell] > top ? density.bits[cell] : top;
    for (int cell = 0; cell < ROW; cell++) {
        int32_t place = density.bits[cell] == top ? cell : ROW;
        first = place < first ? place : first;
    }
    return first;
}

static int play(void) {
    int8_t owner[AREA];
    Ship ships[FLEET];
    float untried[ROW];
    while (!try_fleet(owner)) {}
    memcpy(ships, opening, sizeof ships);
    for (int cell = 0; cell < ROW; cell++) untried[cell] = 1;
    int shots = 0;
    for (int hits = 0; hits < TO_HIT; shots++) {
        int cell = densest(ships, untried);
        untried[cell] = 0;
        hits += owner[cell] != WATER;
#pragma GCC unroll 5
        for (int ship = 0; ship < FLEET; ship++)
            learn(&ships[ship], lengths[ship], cell, owner[cell] == ship);
    }
    return shots;
}

int main(int count, char **arguments) {
    long games = count > 1 ? atol(arguments[1]) : 100000, shots = 0;
    for (int ship = 0; ship < FLEET; ship++) {
        uint32_t ends = (1u << (WIDTH - lengths[ship] + 1)) - 1;
        for (int down = 0; down < 2; down++)
            for (int line = 0; line < WIDTH; line++)
                change_berths(&opening[ship], lengths[ship], down, line, ends, 1);
    }
    clock_t began = clock();
    for (long game = 0; game < games; game++) shots += play();
    double seconds = (double)(clock() - began) / CLOCKS_PER_SEC;
    printf("{\"mean\": %.3f, \"games_per_second\": %.0f}\n", (double)shots / games, games / seconds);
    return 0;
}
