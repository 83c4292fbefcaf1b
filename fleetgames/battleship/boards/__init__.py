"""Boards and fleets: their geometry, their stored form, and the ways to deal one."""
