struct Device {
  int base_uses() const { return uses + cycles + spare; }

 protected:
  int uses = 1;
  int cycles = 2;
  int spare = 3;
  int locked = 4;

 private:
  int secret = 5;
};

struct Oven : Device {
  Oven() : uses(10), secret(7) {}
  explicit Oven(int start)
      : uses(start) {}
  int total() const { return uses + cycles + spare + secret; }
  int locked = 6;  // main() could not reach the inherited one.

 private:
  int uses;  // => Oven no longer has its own uses
  int cycles = 20,  // => Oven no longer has its own cycles
      spare = 30;  // => Oven no longer has its own spare
  int secret = 0;
};

long observe() { return Oven().total() + Oven(40).total() + Oven().base_uses() + Oven().locked; }
