"""What she sees, and the keys that each screen takes."""
