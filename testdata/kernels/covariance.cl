// The correlation of each pair of columns, in double.
// launch: 1,1 8,8 zero:512 f64[160] i32:20
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
kernel void covariance(global double *out, global const double *data, int rows) {
  int i = get_global_id(0), j = get_global_id(1), columns = get_global_size(0);
  double meanI = 0, meanJ = 0, both = 0, squaresI = 0, squaresJ = 0;
  for (int r = 0; r < rows; r++) {
    meanI += data[r * columns + i];
    meanJ += data[r * columns + j];
  }
  for (int r = 0; r < rows; r++) {
    double a = data[r * columns + i] - meanI / rows, b = data[r * columns + j] - meanJ / rows;
    both = fma(a, b, both);
    squaresI = fma(a, a, squaresI);
    squaresJ = fma(b, b, squaresJ);
  }
  out[i * columns + j] = i == j ? floor(both) : both / sqrt(squaresI * squaresJ);
}
