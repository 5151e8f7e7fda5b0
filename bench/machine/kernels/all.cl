// The kernels of the .ptx files, in OpenCL.

kernel void product(global const float* input, global float* output, uint size) {
    uint row = get_group_id(0), column = get_local_id(0);
    float sum = 0;
    for (uint k = 0; k < size; k++) sum = fma(input[row * size + k], input[(size + k) * size + column], sum);
    output[row * size + column] = sum;
}

kernel void vector_add(global const float* input, global float* output, uint size) {
    uint i = get_global_id(0);
    if (i < size) output[i] = input[i] + input[size + i];
}

kernel void reduce(global const float* input, global float* output, uint size) {
    local float sums[256];
    uint t = get_local_id(0);
    float own = sums[t] = input[get_global_id(0)];
#pragma unroll
    for (uint step = 128; step > 0; step /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (t < step) sums[t] = own += sums[t + step];
    }
    if (t == 0) output[get_group_id(0)] = own;
}

kernel void diverge(global const uint* input, global uint* output, uint size) {
    uint i = get_global_id(0), state = i;
    for (uint left = input[i]; left > 0; left--) {
        state = state * 1664525 + 1013904223;
        if ((int)state < 0) state = state * state + left;
        else state += state << 3;
    }
    output[i] = state;
}
