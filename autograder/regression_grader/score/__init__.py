"""Takes a notebook through its lab, and judges each question with its Otter test."""
