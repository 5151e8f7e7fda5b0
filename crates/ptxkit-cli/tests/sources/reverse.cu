__device__ void put(int* to, int value) {
    *to = value;
}

template <int N> __global__ void reverse(int* data) {
    __shared__ int tile[N];
    put(&tile[threadIdx.x], __ldg(&data[threadIdx.x]));
    /* é */ data[threadIdx.x] =
        tile[N - 1 - threadIdx.x];  // no barrier
}
