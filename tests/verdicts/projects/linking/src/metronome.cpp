int main(int count, char**) {
  return count + 3;  // noticed: + 3 => * 3
}
