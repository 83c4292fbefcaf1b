"""Compiling kernels. Nothing else imports numba or llvmlite."""
