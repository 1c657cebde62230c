#include "booking.h"

#include <doctest/doctest.h>

using namespace cinema;

TEST_CASE("tickets take seats and bring money") {
  Booking booking(10);
  booking.add(Ticket(20));
  booking.add(GroupTicket(20, 3));
  CHECK(booking.free_seats() == 6);
  CHECK(booking.takings() == 4800);
}

TEST_CASE("a group that does not fit is refused") {
  Booking booking(3);
  CHECK_THROWS_AS(booking.add(GroupTicket(20, 5)), SoldOut);
  CHECK(booking.free_seats() == 3);
}

TEST_CASE("try_add sells a free seat") { CHECK(Booking(3).try_add(Ticket(20))); }

TEST_CASE("a cancelled ticket frees its seats") {
  Booking booking(10);
  booking.add(GroupTicket(20, 3));
  booking.cancel(GroupTicket(20, 3));
  CHECK(booking.free_seats() == 10);
}
