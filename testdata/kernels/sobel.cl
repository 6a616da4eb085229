// Edges of an image of bytes, with saturating conversions and half-precision output.
// launch: 2,2 9,5 zero:180 zero:360 u8[180]<256 i16:18 i16:10
kernel void sobel(global uchar *edges, global half *slopes, global const uchar *image, short width, short height) {
  int x = get_global_id(0), y = get_global_id(1);
  short across = 0, down = 0;
  for (int dy = -1; dy <= 1; dy++)
    for (int dx = -1; dx <= 1; dx++) {
      if (x + dx < 0 || x + dx >= width || y + dy < 0 || y + dy >= height)
        continue;
      uchar pixel = image[mad24(y + dy, width, x + dx)];
      across += dx * (2 - dy * dy) * pixel;
      down += dy * (2 - dx * dx) * pixel;
    }
  edges[y * width + x] = add_sat(convert_uchar_sat(abs(across)), convert_uchar_sat(down));
  vstore_half(across / 4.0f + down, y * width + x, slopes);
}
