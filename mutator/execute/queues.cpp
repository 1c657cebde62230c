#include "mutator/execute/queues.h"

namespace evomut {
namespace {

/// A leader costs one run, and saves each of its mutants a part of one.
constexpr std::size_t worth_a_leader = 6;

Trial* pop(std::deque<Trial*>& queue) {
  Trial* trial = queue.front();
  queue.pop_front();
  return trial;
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
    } else {
      queue.fresh.push_back(&trial);
    }
  }
  changed_.notify_one();
}

std::optional<Task> Queues::next() {
  std::unique_lock lock(mutex_);
  while (!closed_) {
    if (std::optional<Task> task = choose()) {
      ++busy_;
      return task;
    }
    if (busy_ == 0) break;
    changed_.wait(lock);
  }
  return std::nullopt;
}

std::optional<Task> Queues::choose() {
  for (; !waited_for_.empty(); waited_for_.erase(waited_for_.begin())) {
    const std::size_t test = *waited_for_.begin();
    Queue& queue = by_test_[test];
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
