// A sparse matrix times a vector. Rows have different lengths, so lanes leave the loop apart.
// launch: 2 48 zero:384 i32[96]<200 i32[96]<12 i32[212]<80 f32[212] f32[80]
kernel void spmv(global float *y, global const int *starts, global const int *lengths, global const int *columns,
                 global const float *values, global const float *x) {
  size_t row = get_global_id(0);
  float sum = 0;
  for (int k = starts[row], end = k + lengths[row]; k < end; k++)
    sum += values[k] * x[columns[k]];
  y[row] = sum;
}
