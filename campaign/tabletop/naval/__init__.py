"""Paper Ships: Fred C. Davis's pencil-and-paper naval game, after Fletcher Pratt."""
