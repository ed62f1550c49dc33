"""Keys, streams and the building blocks of a screen."""
