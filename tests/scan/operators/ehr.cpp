struct Jam {};
struct Empty {};

int feed(int sheets) {
  try {
    if (sheets == 0) throw Empty();
    if (sheets == 1) throw Jam();
    throw sheets;
  } catch (const Jam&) {  // => remove the handler of Jam
    return 1;
  } catch (const Empty&) {
    return 2;
  } catch (...) {  // => remove the handler of any exception
    return 2;
  }
}

int single() {
  try {
    throw Jam();
  } catch (const Jam&) {
    return 3;
  }
}

long observe() { return feed(0) + feed(1) + feed(2) + single(); }
