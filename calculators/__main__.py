import sys

from calculators.cli import main

sys.exit(main(sys.argv[1:], program="python3 -m calculators"))
