#include "ticket.h"

#include <doctest/doctest.h>

using namespace cinema;

TEST_CASE("an afternoon show is cheaper than an evening show") {
  CHECK(Ticket(14).price() == 800);
  CHECK(Ticket(20).price() == 1200);
}

TEST_CASE("a child pays half") { CHECK(ChildTicket(20).price() == 600); }

TEST_CASE("a child's ticket admits a child") { CHECK(ChildTicket(20).admits(8)); }

TEST_CASE("every fifth person of a group goes free") {
  CHECK(GroupTicket(14, 4).price() == 3200);
  CHECK(GroupTicket(14, 10).price() == 6400);
}
