"""Takes in dropped files, and puts each where it belongs."""
