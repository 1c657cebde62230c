#include "mutator/execute/queues.h"

#include <algorithm>
#include <utility>

namespace evomut {
namespace {

/// A leader costs one run, and saves each of its mutants a part of one.
constexpr std::size_t worth_a_leader = 6;

/// The more are grouped at once, the less each costs, and the later it is reported.
constexpr std::size_t grouped_at_once = 400;

template <class Item>
Item pop(std::deque<Item>& queue) {
  Item item = std::move(queue.front());
  queue.pop_front();
  return item;
}

}  // namespace

void Queues::add(Trial& trial, Way way) {
  const std::scoped_lock lock(mutex_);
  if (way == Way::whole || way == Way::alone) {
    last_[way].push_back(&trial);
  } else {
    Queue& queue = by_test_[trial.tests.back()];
    waited_for_.insert(trial.tests.back());
    if (way == Way::forked && queue.forks) {
      queue.forked[trial.on.number()] = &trial;
    } else if (way == Way::grouped) {
      queue.ungrouped.push_back(&trial);
      if (queue.ungrouped.size() == grouped_at_once) form_groups(trial.tests.back());
    } else {
      queue.fresh.push_back(&trial);
    }
  }
  changed_.notify_one();
}

void Queues::add(std::size_t test, Group group) {
  const std::scoped_lock lock(mutex_);
  by_test_[test].groups.push_back(std::move(group));
  waited_for_.insert(test);
  changed_.notify_one();
}

bool Queues::form_groups(std::size_t test) {
  Queue& queue = by_test_[test];
  if (queue.ungrouped.empty()) return false;
  std::ranges::move(into_groups(std::exchange(queue.ungrouped, {})),
                    std::back_inserter(queue.groups));
  waited_for_.insert(test);
  changed_.notify_all();
  return true;
}

std::optional<Task> Queues::next() {
  std::unique_lock lock(mutex_);
  while (!closed_) {
    if (std::optional<Task> task = choose()) {
      ++busy_;
      return task;
    }
    if (busy_ > 0) {
      changed_.wait(lock);
    } else if (std::ranges::none_of(by_test_,
                                    [&](const auto& one) { return form_groups(one.first); })) {
      break;
    }
  }
  return std::nullopt;
}

std::optional<Task> Queues::choose() {
  for (; !waited_for_.empty(); waited_for_.erase(waited_for_.begin())) {
    const std::size_t test = *waited_for_.begin();
    Queue& queue = by_test_[test];
    if (!queue.groups.empty())
      return Task{.way = Way::grouped, .test = test, .group = pop(queue.groups)};
    if (queue.forks && queue.forked.size() >= worth_a_leader * (queue.leaders + 1)) {
      ++queue.leaders;
      Task task{Way::forked, test};
      for (const auto& [number, trial] : queue.forked) task.wanted.push_back(trial->on);
      return task;
    }
    if (!queue.fresh.empty()) return Task{Way::fresh, test, pop(queue.fresh)};
    if (!queue.forked.empty()) {
      return Task{Way::fresh, test, queue.forked.extract(queue.forked.begin()).mapped()};
    }
  }
  for (auto& [way, trials] : last_) {
    if (!trials.empty()) return Task{way, 0, pop(trials)};
  }
  return std::nullopt;
}

void Queues::done(const Task& task) {
  const std::scoped_lock lock(mutex_);
  --busy_;
  if (task.way == Way::forked) --by_test_[task.test].leaders;
  changed_.notify_all();
}

Trial* Queues::take(std::size_t test, Switch mutant) {
  const std::scoped_lock lock(mutex_);
  const auto taken = by_test_[test].forked.extract(mutant.number());
  return taken ? taken.mapped() : nullptr;
}

void Queues::stop_forking(std::size_t test) {
  const std::scoped_lock lock(mutex_);
  by_test_[test].forks = false;
}

void Queues::close() {
  const std::scoped_lock lock(mutex_);
  closed_ = true;
  changed_.notify_all();
}

}  // namespace evomut
