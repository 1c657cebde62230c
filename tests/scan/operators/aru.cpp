int owed(int debt) { return -debt; }  // => +debt
int tight(int a, int b) { return a-+b; }  // => a- -b
int (*decayed())() { return +[] { return 1; }; }
int observe() { return owed(4) * tight(9, 2); }
