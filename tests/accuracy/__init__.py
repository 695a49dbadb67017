"""The errors of the elementary functions, against MPFR."""
