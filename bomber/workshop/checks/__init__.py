"""What `bomber check` looks for beyond whether a level can be read and generated."""
