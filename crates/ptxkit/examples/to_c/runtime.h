// Runs translated kernels on a little-endian host. Compile with `-fwrapv -pthread`, and link with `-lm`.
#include <assert.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdint.h>
#include <string.h>
#include <tgmath.h>

typedef uint64_t u64;
static _Thread_local u64 tid[4];
static u64 ntid[4] = {1, 1, 1}, ctaid[4], nctaid[4] = {1, 1, 1}, exchanged[1024];
static pthread_barrier_t cta, warps[32];

#define INTEGER(name, wide, type) \
    static inline wide from_##name(u64 bits) { return (type)bits; } \
    static inline u64 to_##name(u64 value) { return (type)value; }
INTEGER(u8, u64, uint8_t) INTEGER(u16, u64, uint16_t) INTEGER(u32, u64, uint32_t) INTEGER(u64, u64, u64)
INTEGER(s8, int64_t, int8_t) INTEGER(s16, int64_t, int16_t) INTEGER(s32, int64_t, int32_t) INTEGER(s64, int64_t, int64_t)
static inline u64 from_u1(u64 bits) { return bits & 1; }
static inline u64 to_u1(u64 value) { return value & 1; }
#define FLOAT(name, type) \
    static inline type from_##name(u64 bits) { type value; memcpy(&value, &bits, sizeof value); return value; } \
    static inline u64 to_##name(type value) { u64 bits = 0; memcpy(&bits, &value, sizeof value); return bits; }
FLOAT(f32, float) FLOAT(f64, double)

static inline u64 load(u64 address, int size) { u64 bits = 0; memcpy(&bits, (void *)address, size); return bits; }
static inline void store(u64 address, int size, u64 bits) { memcpy((void *)address, &bits, size); }

static inline u64 shuffle_down(u64 value, u64 distance, u64 last_lane, u64 members) {
    assert(members == 0xffffffff && last_lane < 32);
    exchanged[tid[0]] = value;
    pthread_barrier_wait(&warps[tid[0] / 32]);
    if (tid[0] % 32 + distance % 32 <= last_lane) value = exchanged[tid[0] + distance % 32];
    pthread_barrier_wait(&warps[tid[0] / 32]);
    return value;
}

static void (*kernel)(void **, void **), **arguments;
static void *run_thread(void *index) { tid[0] = (u64)index; kernel(0, arguments); return 0; }

// One CTA after another, each of whole warps in a row.
static void launch(void (*entry)(void **, void **), u64 ctas, u64 threads, void **params) {
    pthread_t all[1024];
    assert(threads % 32 == 0 && threads <= 1024);
    kernel = entry, arguments = params, nctaid[0] = ctas, ntid[0] = threads;
    pthread_barrier_init(&cta, 0, threads);
    for (int warp = 0; warp < 32; warp++) pthread_barrier_init(&warps[warp], 0, 32);
    for (ctaid[0] = 0; ctaid[0] < ctas; ctaid[0]++) {
        for (u64 index = 0; index < threads; index++) pthread_create(&all[index], 0, run_thread, (void *)index);
        for (u64 index = 0; index < threads; index++) pthread_join(all[index], 0);
    }
}
