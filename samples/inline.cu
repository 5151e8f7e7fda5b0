// Two helpers with a mistake each. nvcc compiles this file, because nothing calls them yet.

__device__ inline float load_streaming(const float* source) {
    float value;
    asm volatile("ld.gloabl.cs.f32 %0, [%1];" : "=f"(value) : "l"(source));
    return value;
}

__device__ inline unsigned long long nanoseconds() {
    unsigned long long now;
    asm("mov.u64 %0, %%globaltimer;" : "=l"(now));
    return now;
}
