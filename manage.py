#!/usr/bin/env python
from laserwar.cli import main

if __name__ == "__main__":
    main()
