// The edit distance between a pattern and each of many texts, with a row in private memory.
// launch: 1 70 zero:140 i8[1400]<4 i8[20]<4 i32[70]<20
kernel void alignment(global ushort *distances, global const char *texts, constant char *pattern, global const int *lengths) {
  int id = get_global_id(0), n = lengths[id];
  ushort row[21];
  for (int j = 0; j <= n; j++)
    row[j] = j;
  for (int i = 1; i <= 9; i++) {
    int diagonal = row[0];
    row[0] = i;
    for (int j = 1; j <= n; j++) {
      int best = min(min(row[j], row[j - 1]) + 1, diagonal + (texts[20 * id + j - 1] != pattern[i - 1]));
      diagonal = row[j];
      row[j] = best;
    }
  }
  distances[id] = row[n];
}
