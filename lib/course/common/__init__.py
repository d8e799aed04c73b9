"""What all the commands share: their messages, file names, and the writing of a file."""
