"""A pack as a zip: opening one safely, and gathering the files for one."""
