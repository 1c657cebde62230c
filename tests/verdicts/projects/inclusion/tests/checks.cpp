int layout(int which), copies(int minutes), quires(int sheets);

int main() {
  const bool sound = layout(0) == 4 && layout(1) == 4 && layout(2) == 6 && layout(3) == 3 &&
                     layout(4) == 4 && layout(5) == 20 && quires(5) == 1 &&
                     copies(2) == (SPEED == 1 ? 3 : 18);
  return sound ? 0 : 1;
}
