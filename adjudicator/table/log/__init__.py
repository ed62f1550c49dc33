"""The event's log: stored rulings, what they leave in force, and reports."""
