// jsdom has no workers, so the tasks run in the page, as they do wherever a worker cannot start.
exports.spawn = () => {
  throw new Error('No workers here.');
};
