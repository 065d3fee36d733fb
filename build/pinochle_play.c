/* The inner loop of pinochle_play.py: self-play, many times as fast as in Python.
 *
 * It is the twin of engine/pinochle/player/position.py, which says what each index means.
 * pinochle_play.py checks that the two play alike before it writes a file.
 *
 * The cards of one suit are one word, with a byte for each strength that holds their number.
 */
#include <math.h>
#include <stdint.h>

enum { KING = 6, ACE = 8, COLUMNS = 25, TABLES = 10, MOST_OPTIONS = 32 };
enum { TRUMPS_IT, SHORT, HAS_ACE, UNKNOWN, HAS_SOME, CAPPED, HARMLESS };
enum { FOLLOWING = 0, FOLLOWING_TRUMP = 2, RUFFING = 4, DISCARDING = 6 };

typedef uint64_t Cards;

typedef struct {
    Cards hands[8][4], shown[8][4], told[8][4], unplayed[4];
    uint8_t signs[8][4], roles[8], side_of[8], points[9], must_beat[4];
    int trump, players, sides, last_trick, tricks_left, taken[4];
    int turn, after, pot, led, winner, best_suit, best;
} Position;

typedef struct { int suit, strength, entries[TABLES]; float worth; } Option;

/* Set from Python: the entries, how often each has moved, and each table's start and shape. */
float *entries, *counts;
int starts[2 * TABLES], shapes[2 * TABLES][4];

static const int HELD[32] = {0, 1, 2, 3, 4, 5, 6, 6, [8 ... 31] = 7};
static const int OUT[32] = {0, 1, 2, 3, 4, 5, 6, 7, 7, 8, 8, 9, 9, 9, [14 ... 31] = 10};
static const int TRICKS[32] = {0, 0, 0, 1, 2, 3, 3, 4, 4, 5, 5, 6, 6, 6, 6, [15 ... 31] = 7};
static const int COLUMN[9] = {0, 0, 0, 0, 0, 5, 10, 15, 20};

static inline int least(int a, int b) { return a < b ? a : b; }
static inline Cards one(int strength) { return (Cards)1 << 8 * (strength - 1); }
static inline int size(Cards c) { return c * 0x0101010101010101u >> 56; }
static inline int top(Cards c) { return c ? 8 - __builtin_clzll(c) / 8 : 0; }
static inline int above(Cards c, int s) { return s < 1 ? size(c) : s < 8 ? size(c >> 8 * s) : 0; }
static inline int has(Cards c, int strength) { return c >> 8 * (strength - 1) & 255; }

static inline int next_above(Cards c, int s) {
    return s < 8 && c >> 8 * s ? s + 1 + __builtin_ctzll(c >> 8 * s) / 8 : 0;
}

static inline int row(int table, int a, int b, int c, int d) {
    const int *shape = shapes[table];
    return starts[table] + COLUMNS * (((a * shape[1] + b) * shape[2] + c) * shape[3] + d);
}

static inline int seat_after(const Position *p, int steps) {
    return p->turn + steps - (p->turn + steps >= p->players ? p->players : 0);
}

static int below(int bound) {
    static uint64_t state = 1;
    state = state * 6364136223846793005u + 1442695040888963407u;
    return (state >> 33) % bound;
}

static void play(Position *p, int suit, int strength) {
    int seat = p->turn;
    p->hands[seat][suit] -= one(strength);
    p->unplayed[suit] -= one(strength);
    if (has(p->told[seat][suit], strength)) p->told[seat][suit] -= one(strength);
    if (has(p->shown[seat][suit], strength)) p->shown[seat][suit] -= one(strength);
    p->pot += p->points[strength];
    if (p->led < 0) {
        p->led = p->best_suit = suit, p->best = strength;
    } else {
        uint8_t *signs = p->signs[seat];
        if (suit != p->led) {
            signs[p->led] = TRUMPS_IT;
            if (suit != p->trump) signs[p->trump] = TRUMPS_IT;
        }
        if (suit == p->best_suit ? strength > p->best : suit == p->trump)
            p->winner = seat, p->best_suit = suit, p->best = strength;
        else if (strength == ACE || (strength >= KING && p->side_of[seat] != p->side_of[p->winner]))
            signs[suit] = SHORT;
        else if (suit == p->best_suit && p->best < ACE && p->must_beat[p->led])
            signs[suit] = CAPPED;
    }
    if (p->after) {
        p->after--, p->turn = seat_after(p, 1);
        return;
    }
    p->taken[p->side_of[p->winner]] += p->pot + (--p->tricks_left ? 0 : p->last_trick);
    p->turn = p->winner, p->after = p->players - 1, p->pot = 0, p->led = -1;
}

/* Of the partners, or else the opponents, from `first` to `last` seats after the turn. */
static inline int sign(const Position *p, int partners, int first, int last, int suit) {
    int worst = HARMLESS;
    for (int step = first; step <= last; step++) {
        if (!p->side_of[step] != partners) continue;
        int seat = seat_after(p, step), sign = p->signs[seat][suit];
        Cards held = (partners ? p->told : p->shown)[seat][suit];
        if (held) sign = top(held) == ACE ? HAS_ACE : HAS_SOME;
        else if (sign == TRUMPS_IT && p->signs[seat][p->trump] == TRUMPS_IT) continue;
        worst = least(worst, sign);
    }
    return worst;
}

static int holding(int table, int kind, Cards held, Cards out) {
    int masters = above(held, top(out) - 1), counters = above(held, KING - 1) - masters;
    return row(table, kind, least(masters, 3), counters < 0 ? 0 : least(counters, 3),
               out ? least(has(out, top(out)), 3) : 0);
}

static void fill(Option *option, int suit, int strength, int state, const int *rows) {
    float worth = 0;
    for (int table = 0; table < TABLES; table++)
        worth += entries[option->entries[table] = rows[table] + COLUMN[strength] + state];
    option->suit = suit, option->strength = strength, option->worth = worth;
}

static int leads(const Position *p, Option *options) {
    const Cards *hand = p->hands[p->turn];
    int trump = p->trump, all = p->players - 1, found = 0;
    int own_trumps = HELD[size(hand[trump])], top_trumps = least(has(hand[trump], ACE), 3);
    int trumps_out = OUT[size(p->unplayed[trump] - hand[trump])];
    int partners_trump = sign(p, 1, 1, all, trump);
    for (int suit = 0; suit < 4; suit++) {
        Cards held = hand[suit], out = p->unplayed[suit] - held;
        if (!held) continue;
        int is_trump = suit == trump, kind = 2 * p->roles[p->turn] + is_trump;
        int length = HELD[size(held)], spread = OUT[size(out)];
        int left = sign(p, 0, 1, 1, suit), right = sign(p, 0, 2, all, suit);
        int partner = sign(p, 1, 1, all, suit);
        int rows[TABLES] = {
            row(0, kind, top_trumps, own_trumps, 0),
            row(1, kind, length, spread, 0),
            row(2, is_trump, left, right, partner),
            row(3, kind, own_trumps, trumps_out, 0),
            row(4, is_trump, least(left, right), spread, trumps_out > 0),
            holding(5, kind, held, out),
            row(6, kind, partner, partners_trump, 0),
            row(7, kind, TRICKS[p->tricks_left], length, 0),
            row(8, kind, left, right, 0),
            row(9, is_trump, HELD[above(out, KING - 1)], spread, 0),
        };
        for (int strength = 0; (strength = next_above(held, strength));)
            fill(&options[found++], suit, strength,
                 strength > top(out) ? 0 : least(1 + above(out, strength), 4), rows);
    }
    return found;
}

static int follows(const Position *p, Option *options) {
    const Cards *hand = p->hands[p->turn], *unplayed = p->unplayed;
    int trump = p->trump, led = p->led, all = p->players - 1, found = 0;
    int only = hand[led] ? led : hand[trump] ? trump : -1, role = p->roles[p->turn];
    int how = only < 0 ? DISCARDING : only != led ? RUFFING : led == trump ? FOLLOWING_TRUMP : 0;
    int kind = how + (p->side_of[p->turn] == p->side_of[p->winner]);
    int danger = sign(p, 0, 1, p->after, led);
    int over = above(unplayed[p->best_suit] - hand[p->best_suit], p->best);
    for (int suit = 0; suit < 4; suit++) {
        Cards held = hand[suit], out = unplayed[suit] - held;
        if (!held || (only >= 0 && suit != only)) continue;
        int rows[TABLES] = {
            row(10, kind, danger, least(over, 2), 0),
            row(11, kind, danger, sign(p, 1, 1, p->after, led), 0),
            row(12, kind, HELD[size(held)], OUT[size(out)], 0),
            row(13, kind, role, least(p->after, 2), least(p->pot / 10, 3)),
            holding(14, kind, held, out),
            row(15, kind, TRICKS[p->tricks_left], danger, 0),
            row(16, kind, HELD[size(hand[trump])], OUT[size(unplayed[trump] - hand[trump])], 0),
            row(17, kind, danger, OUT[size(unplayed[led] - hand[led])], 0),
            row(18, kind, sign(p, 0, 1, all, suit), sign(p, 1, 1, all, suit), 0),
            row(19, kind, role, sign(p, 0, 1, p->after, trump), 0),
        };
        int to_beat = suit == p->best_suit ? p->best : suit == trump ? 0 : ACE;
        int strength = top(held) > to_beat && p->must_beat[led] ? to_beat : 0;
        while ((strength = next_above(held, strength)))
            fill(&options[found++], suit, strength,
                 strength > to_beat ? least(above(out, strength), 2) : 3 + (strength >= top(out)),
                 rows);
    }
    return found;
}

/* The options, with the best `sorted` of them first. */
static int best_options(const Position *p, Option *options, int sorted) {
    int found = p->led < 0 ? leads(p, options) : follows(p, options);
    for (int place = 0; place < least(sorted, found); place++) {
        int best = place;
        for (int at = place + 1; at < found; at++)
            if (options[at].worth > options[best].worth) best = at;
        Option option = options[place];
        options[place] = options[best], options[best] = option;
    }
    return found;
}

void play_out(Position *p) {
    Option options[MOST_OPTIONS];
    while (p->tricks_left) {
        const Cards *hand = p->hands[p->turn];
        int suit = p->led >= 0 && hand[p->led] ? p->led : p->trump, highest = top(hand[suit]);
        if (p->led >= 0 && highest && has(hand[suit], highest) == size(hand[suit])) {
            play(p, suit, highest);
        } else {
            best_options(p, options, 1);
            play(p, options[0].suit, options[0].strength);
        }
    }
}

/* The points that the seat's side takes. Among several defenders, the declarer's count too. */
static float outcome(const Position *p, const Option *option) {
    Position after = *p;
    play(&after, option->suit, option->strength);
    play_out(&after);
    int taken = after.taken[p->turn % p->sides], declarer = 0;
    if (p->sides == 2 || p->roles[p->turn] < 2) return taken;
    while (p->roles[declarer]) declarer++;
    return 0.7f * taken - 0.5f * after.taken[declarer % p->sides];
}

/* Play a deal. At each choice, try the likeliest cards and one other, and move their entries. */
void learn_from(const Position *start, float rate, int likeliest, int stray, float caution) {
    Position p = *start;
    Option options[MOST_OPTIONS];
    while (p.tricks_left) {
        int found = best_options(&p, options, likeliest), tried = least(found, likeliest + 1);
        Option next = options[below(100) < stray ? below(found) : 0];
        if (found > tried) options[likeliest] = options[likeliest + below(found - likeliest)];
        if (found > 1) {
            float errors[MOST_OPTIONS], mean = 0;
            for (int at = 0; at < tried; at++)
                mean += (errors[at] = outcome(&p, &options[at]) - options[at].worth) / tried;
            for (int at = 0; at < tried; at++)
                for (int table = 0; table < TABLES; table++) {
                    int entry = options[at].entries[table];
                    entries[entry] += rate * (errors[at] - mean) / (caution + 3 * sqrtf(++counts[entry]));
                }
        }
        play(&p, next.suit, next.strength);
    }
}
