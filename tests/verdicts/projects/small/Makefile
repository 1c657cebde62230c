oven_test: tests/oven_test.cpp liboven.a
	$(CXX) -o $@ $^

liboven.a: src/oven.o
	$(AR) rcs $@ $^

src/oven.o: src/oven.h
