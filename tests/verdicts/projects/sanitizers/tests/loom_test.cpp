void weave(int threads);
bool is_wide(int warp, int weft);

int main() {
  for (int round = 0; round < 8; ++round) weave(4);
  return is_wide(100000, 70000) ? 0 : 1;
}
