// Escape times in fixed point, shaded through a switch.
// launch: 2,1 8,10 zero:640 i32:40
kernel void mandelbrot(global uchar4 *image, int limit) {
  int cr = ((int)get_global_id(0) - 11) << 21, ci = ((int)get_global_id(1) - 5) << 22, r = 0, i = 0, n;
  for (n = 0; n < limit; n++) {
    long rr = (long)r * r >> 24, ii = (long)i * i >> 24;
    if (rr + ii > 4 << 24)
      break;
    i = ((long)r * i >> 23) + ci;
    r = rr - ii + cr;
  }
  uchar4 colour = (uchar4)(0, 0, 0, 255);
  switch (n % 5) {
  case 1: colour.x = 6 * n; // and some green
  case 2: colour.y = 255 - n; break;
  case 4: colour.z = n * n;
  }
  image[get_global_id(1) * get_global_size(0) + get_global_id(0)] = colour;
}
