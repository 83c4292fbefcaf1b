"""A campaign as one self-contained web page."""
