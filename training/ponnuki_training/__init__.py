"""The trainer of Ponnuki's network."""
