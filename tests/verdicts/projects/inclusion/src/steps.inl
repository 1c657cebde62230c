ink += 3;  // noticed: += => -=
