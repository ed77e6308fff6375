"""The game itself: old state in, new state out, with chance and time passed in."""
