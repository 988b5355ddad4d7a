"""The drills and the sandbox, which only a learner loads."""
