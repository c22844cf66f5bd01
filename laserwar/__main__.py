from laserwar.cli import main

main()
